#include "ui/lessons/neuron/pictures.h"

namespace hillock::neuron {
namespace {

constexpr double somaRadius = 25;

/// A firing rate as a little slider.
void drawInput(Figure& figure, const QRectF& box, Range range, int i, double x) {
    Panel& track = figure.panel(QString("input %1").arg(i), box, range, {-1, 1});
    track.rule({track.x.min, 0}, {track.x.max, 0}, line(Role::Input, 5).faint(0.22));
    track.rule({0, 0}, {x, 0}, line(Role::Input, 5));
    const double step = decimalStep(track.x.span(), 40);
    track.knob(QString("x%1").arg(i + 1), {x, 0}, Role::Input)
        .named(Tr::tr("Input %1").arg(inputName(i)))
        .tip(Tr::tr("Firing rate %1").arg(brief(x)))
        .drags({step, 0}, [=](QPointF to) { return Edit{{"x", snap(to.x(), step), i}}; });
    figure.page().label({box.left() - 8, box.center().y() - 30}, inputName(i) + " = *" + brief(x, 3) + '*',
                        {.role = Role::Input, .size = 16, .side = side::right, .fit = box.width() + 30});
}

QRectF drawWeight(Figure& figure, QPointF at, int i, double w, bool roomy) {
    // A panel of its own puts it straight after its input for the Tab key.
    Panel& page =
        figure.panel(QString("weight %1").arg(i), figure.page().box, figure.page().x, figure.page().y);
    constexpr double pagePerUnit = 30;
    const QString effect = w > 0 ? Tr::tr("excites") : w < 0 ? Tr::tr("inhibits") : Tr::tr("silent");
    const QString value = std::abs(w) < 1000 ? withSign(w, 3) : scientific(w, 1);
    const QRectF bounds =
        page.pill(QString("w%1").arg(i + 1), at, value, Role::Weight, Qt::Vertical)
            .named(Tr::tr("Weight %1").arg(weightName(i)))
            .tip(brief(w) + ", " + effect)
            .dragsBy({0, pagePerUnit / 10},
                     [=](QPointF moved) { return Edit{{"w", snap(w - moved.y() / pagePerUnit, 0.1), i}}; })
            .bounds;
    page.label(at - QPointF(0, 31), weightName(i), {.size = 16});
    if (roomy)
        page.label(at + QPointF(0, 31), effect, {.role = Role::Quiet, .size = type::small});
    return bounds;
}

/// A synapse ends in a point if it excites and in a bar if it inhibits, and is as thick as it is strong.
Mark& drawSynapse(Panel& page, QPointF from, QPointF soma, double w, double strongest) {
    // The further out a row is, the further round the cell body it arrives.
    const double outwards = std::clamp((from.y() - soma.y()) / 200, -1.0, 1.0);
    const QPointF arrival =
        soma + QPointF(-std::cos(1.7 * outwards), std::sin(1.7 * outwards)) * (somaRadius + 5);
    const QPointF bend(from.x() + std::abs(outwards) * (arrival.x() - from.x()),
                       (from.y() + 0.2 * arrival.y()) / 1.2);
    const Arrow::Head head = w > 0 ? Arrow::Head::Point : w < 0 ? Arrow::Head::Bar : Arrow::Head::None;
    const Style style = line(Role::Weight, 1.2 + 5 * std::abs(w) / strongest);
    return page.add(Arrow{from, arrival, head, bend}, w == 0 ? style.dashed() : style);
}

} // namespace

void drawSynapses(Figure& figure, const QRectF& box, const Inputs& in) {
    Panel& page = figure.page();
    const int count = static_cast<int>(in.x.size());
    const int rows = std::min(count, inputsDrawn);
    const int singly = count > inputsDrawn ? rows - 1 : rows;
    const double trackWidth = 0.27 * box.width();
    const double weightX = box.left() + trackWidth + 60;
    const QRectF room = box.adjusted(0, 34, 0, 0);
    const double rowHeight = std::min(room.height() / rows, 150.0);
    const double somaX = box.right() - somaRadius - 20;
    // Where a weight level with the cell body would touch it, the body sits between two rows.
    const bool dodges = rows % 2 == 1 && somaX - weightX < somaRadius + 55;
    const QPointF soma(somaX, room.center().y() + (dodges ? rowHeight / 2 : 0));
    const auto rowY = [&](int i) { return room.center().y() + (i - (rows - 1) / 2.0) * rowHeight; };
    page.label({box.left(), box.top() + 14}, Tr::tr("inputs"), {.role = Role::Input, .side = side::right});
    page.label({weightX, box.top() + 14}, Tr::tr("weights"), {.role = Role::Weight});

    const double reach = symmetricRange(in.x.head(singly).cwiseAbs().maxCoeff(), 5).max;
    const Range rates{in.x.head(singly).minCoeff() < 0 ? -reach : 0, reach};
    const double strongest = std::max(3.0, in.w.head(singly).cwiseAbs().maxCoeff());
    for (int i = 0; i < singly; ++i) {
        drawInput(figure, {box.left() + 8, rowY(i) - 10, trackWidth, 20}, rates, i, in.x[i]);
        const QRectF pill = drawWeight(figure, {weightX, rowY(i)}, i, in.w[i], rowHeight > 92);
        drawSynapse(page, {pill.right(), rowY(i)}, soma, in.w[i], strongest)
            .known(QString("synapse %1").arg(i + 1))
            .named(Tr::tr("Synapse %1").arg(i + 1))
            .tip(weightName(i) + " = " + brief(in.w[i]));
    }
    if (singly < count) {
        const QRectF text = page.label({box.left(), rowY(singly)}, Tr::tr("and %1 more").arg(count - singly),
                                       {.role = Role::Quiet, .side = side::right})
                                .bounds;
        drawSynapse(page, {text.right() + 8, rowY(singly)}, soma, 0, strongest);
    }

    page.add(Arrow{soma, {box.right() + 2, soma.y()}}, line(Role::Text, 2));
    page.add(Dots{{soma}, somaRadius}, fill(Role::Text, 0.05).opaque().outlined(2))
        .named(Tr::tr("The cell body"))
        .tip(Tr::tr("It adds up the products and the bias."));
    page.label(soma, "$Σ$", {.size = 24});
}

} // namespace hillock::neuron
