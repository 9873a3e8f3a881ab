#include "ui/lessons/similarity/pictures.h"

namespace hillock::similarity {
namespace {

constexpr const char* sumSymbol = "{output:$*a* + *b*$}";
constexpr const char* scaledSymbol = "{output:$k *a*$}";

void drawParallelogram(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const QPointF a = asPoint(out.plane.a);
    const QPointF b = asPoint(out.plane.b);
    const QPointF sum = a + b;
    const QPointF scaled = in.scale * a;
    // Room for the slider's whole range, so that the axes hold still as it moves.
    Panel& panel = drawSpan(figure, box, {-2 * a, 2 * a, b, sum, scaled});
    const auto lengthTip = [](const Vector& v) {
        return Tr::tr("{quiet:length} %1").arg(legible(normOf(v)));
    };

    panel.add(Arrow{a, sum}, line(Role::Input, 2).faint(0.5))
        .named(Tr::tr("{input:$*b*$}, from the tip of {weight:$*a*$}"))
        .tip(lengthTip(in.b));
    panel.add(Arrow{b, sum}, line(Role::Weight, 2).faint(0.5))
        .named(Tr::tr("{weight:$*a*$}, from the tip of {input:$*b*$}"))
        .tip(lengthTip(in.a));
    addBroadArrow(panel, scaled, Role::Output)
        .known("scaled arrow")
        .named(scaledSymbol)
        .tip(lengthTip(out.scaled));
    panel.add(Arrow{{}, sum}, line(Role::Output, 4))
        .known("sum arrow")
        .named(sumSymbol)
        .tip(lengthTip(out.sum));
    nameBeside(panel, sum, {0, 1}, sum - QPointF(panel.x.span(), 0), sumSymbol);
    nameBeside(panel, scaled, {1, 0}, {0, -panel.y.span()}, scaledSymbol);
    drawArrowsOfBoth(panel, out.plane);
    if (a.x() > 0)
        panel.knob("scale", scaled, Role::Output)
            .named(scaledSymbol)
            .tip(Tr::tr("%1\n{quiet:Drag to change} $k$").arg(lengthTip(out.scaled)))
            .drags({0.05 * a.x(), 0},
                   [a](QPointF to) { return Edit{{"scale", snap(to.x() / a.x(), 0.05)}}; });
}

} // namespace

void drawAdd(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Add and scale");
    const auto result = [](const QString& ids, const Vector& v) {
        return QString(R"(= \term{%1}{\output{\result{%2}}})").arg(ids, legibleTuple(v));
    };
    figure.readouts = {
        texReadout(Tr::tr("Add entry by entry, or tip to tail"),
                   {QString(R"(%1 + %2 = (\term{a#0,b#0,sum#0}{\weight{a_1} + \input{b_1}}, \ldots))")
                        .arg(aTerm, bTerm),
                    result("sum,sum arrow", out.sum)}),
        texReadout(Tr::tr("Scale every entry, and stay on the line"),
                   {QString(R"(\term{scale}{k} \, %1 = \term{scale}{\live[−0.00]{%2}} \times %1)")
                        .arg(aTerm, legible(in.scale)),
                    result("scaled,scaled arrow", out.scaled)})};
    const QRectF area = figure.area();
    const QRectF top = area.adjusted(0, 0, 0, -0.47 * area.height());
    const QRectF left = top.adjusted(0, 0, -top.width() / 2 - 14, 0);
    const QRectF right = top.adjusted(top.width() / 2 + 14, 0, 0, 0);
    const Range heights = heightsFor(
        std::max({largestEntry(in.a), largestEntry(in.b), largestEntry(out.sum), largestEntry(out.scaled)}));
    drawBoth(figure, rowOf(left, 0, 2), rowOf(left, 1, 2), in, heights);
    drawPattern(figure, rowOf(right, 0, 2), {"scaled", Tr::tr("Scaled %1").arg(scaledSymbol), out.scaled},
                heights);
    drawPattern(figure, rowOf(right, 1, 2), {"sum", Tr::tr("Sum %1").arg(sumSymbol), out.sum}, heights);
    drawParallelogram(figure, area.adjusted(0, top.height() + 16, 0, 0), in, out);
}

} // namespace hillock::similarity
