#include "ui/lessons/memory/pictures.h"

#include <numeric>
#include <ranges>

// A cue passes through W, above the pairs that W holds.
namespace hillock::memory {
namespace {

/// A cosine as a number over a bar, whose length is the cosine's size.
void drawMeter(Panel& page, const QRectF& box, const QString& name, const Maybe<double>& cosine, Role role,
               const QString& meaning) {
    page.label(box.topLeft() + QPointF(0, 9),
               QString("{quiet:%1} *%2*").arg(name, cosine ? fixed(*cosine) : QString("–")),
               {.role = role, .size = type::body - 1, .side = side::right, .fit = box.width() + 10});
    const QRectF track(box.left(), box.top() + 21, box.width(), 8);
    page.add(Box{track}, fill(Role::Grid));
    if (cosine && std::abs(*cosine) >= 0.005)
        page.add(Box{{track.topLeft(), QSizeF(std::abs(*cosine) * track.width(), track.height())}},
                 fill(*cosine > 0 ? role : Role::Quiet));
    page.add(Box{box}, {}).named(meaning).tip(cosine ? brief(*cosine) : cosine.reason());
}

void drawStoredPair(Figure& figure, const QRectF& box, const Inputs& in, const Results& out, int pair) {
    constexpr double belowPictures = 80;
    const QRectF rest = drawPair(figure, box, box.height() - belowPictures, in, pair);
    const QSizeF meter(rest.top() - box.top() - 34, 32);
    Panel& page = figure.page();
    drawMeter(page, {rest.topLeft(), meter}, Tr::tr("cue"),
              out.overlap ? Maybe<double>((*out.overlap)[pair]) : Undefined{out.overlap.reason()},
              Role::Input, Tr::tr("Cosine of the cue with key %1").arg(pair + 1));
    drawMeter(page, {rest.topRight() - QPointF(meter.width(), 0), meter}, Tr::tr("match"), out.matches[pair],
              Role::Output, Tr::tr("Cosine of the recall with target %1").arg(pair + 1));

    const QRectF button(rest.left(), rest.top() + 40, rest.width(), 30);
    const bool learned = pair < out.stored;
    Change asked{"cue", Vector(in.keys.row(pair))};
    if (!learned)
        asked = {"unlearned", static_cast<int>(in.keys.rows()) - pair - 1};
    const QString name =
        learned ? Tr::tr("Cue with key %1").arg(pair + 1) : Tr::tr("Not learned yet: learn it");
    page.add(Box{button, 8}, line(Role::Axis, 1))
        .known(QString("ask-%1").arg(pair + 1))
        .named(name)
        .tip(learned ? Tr::tr("Copies key %1 into the cue.").arg(pair + 1)
                     : Tr::tr("Adds the pairs up to this one to W."))
        .clicks(Edit{asked});
    page.label(button.center(), name, {.size = type::body - 1, .fit = button.width() - 8});
}

/// "0.82 t₁ − 0.05 t₂": the three targets that the cue calls up most.
QString mixtureOf(const Vector& overlap) {
    constexpr int written = 3;
    std::vector<int> pairs(overlap.size());
    std::ranges::iota(pairs, 0);
    std::ranges::sort(pairs, {}, [&](int pair) { return std::pair(-std::abs(overlap[pair]), pair); });
    pairs = pairs | std::views::take(written) | std::ranges::to<std::vector>();
    std::ranges::sort(pairs);
    QString sum;
    for (const int pair : pairs) {
        const double share = overlap[pair];
        if (!sum.isEmpty())
            sum += R"(\mathbin{)" + tex::live(share < 0 ? "−" : "+") + '}';
        sum += QString(
                   R"(\term{key-%1}{\input{\live{%2}}} \, \term{target-%1}{\output{\mathbf{t}_{\live{%1}}}})")
                   .arg(pair + 1)
                   .arg(fixed(sum.isEmpty() ? share : std::abs(share)));
    }
    return pairs.empty() ? QString("0") : overlap.size() > written ? sum + R"( + \cdots)" : sum;
}

Readout mixtureReadout(const Results& out) {
    return texReadout(
        out.cut > 0 ? Tr::tr("Before the cuts, the recall was this mixture of targets")
                    : Tr::tr("Each target comes back as far as the cue fits its key"),
        {R"(\term{W}{\weight{\mathbf{W}}} \, \term{cue}{\input{\mathbf{c}}} = \sum_i )"
         R"((\input{\mathbf{k}_i} \cdot \input{\mathbf{c}}) \, \output{\mathbf{t}_i})",
         "= " + (out.overlap ? mixtureOf(out.overlap->head(out.stored)) : tex::live(Tr::tr("undefined")))},
        1.6);
}

Readout crossTalkReadout(const Results& out) {
    const QString verdict = !out.keyOverlap        ? Tr::tr("it takes two keys")
                            : *out.keyOverlap == 0 ? Tr::tr("orthogonal")
                                                   : Tr::tr("they cross-talk");
    return texReadout(Tr::tr("Cosine of the closest two keys"),
                      {QString(R"(|\input{\mathbf{k}_i} \cdot \input{\mathbf{k}_j}| = \input{\result{%1}})")
                           .arg(fixed(out.keyOverlap)),
                       QString(R"(\quiet{\live{%1}})").arg(verdict)});
}

} // namespace

void drawRecall(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("A cue brings it back");
    const QRectF area = figure.area();
    const double side = std::min(0.29 * area.width(), 0.4 * area.height());
    const double pitch = std::min((area.width() - side) / 2, 1.7 * side);
    // Width limits the pictures on a tall page, which leaves height to share out.
    const double air = std::max(0.0, (area.height() - 0.44 * area.width() - 220) / 3);
    const QRectF memory(area.center().x() - side / 2, area.top() + air + tileCaptionHeight, side, side);
    drawPattern(figure, memory.translated(-pitch, 0), {Tr::tr("{input:Cue $*c*$}"), Tr::tr("drag to paint")},
                in.cue, Role::Input, reachOf(in.cue),
                [](int entry, double value) { return Change{"cue", value, entry}; });
    drawMemory(figure, memory, out);
    drawRecalled(figure, memory.translated(pitch, 0), in, out);
    for (const double from : {memory.right() - pitch, memory.right()})
        figure.page().add(
            Arrow{{from + 12, memory.center().y()}, {from + pitch - side - 12, memory.center().y()}},
            line(Role::Text, 2.5));

    const QRectF below(QPointF(area.left(), memory.bottom() + air + 22), area.bottomRight());
    const Shelf shelf(below.adjusted(0, 42, 0, 0), in.keys.rows(), in.pair - 1);
    figure.heading(below, shelf.title(Tr::tr("The pairs in the memory")));
    for (int pair = shelf.first; pair < shelf.end; ++pair)
        drawStoredPair(figure, shelf.placeOf(pair), in, out, pair);

    figure.readouts = {mixtureReadout(out), crossTalkReadout(out)};
}

} // namespace hillock::memory
