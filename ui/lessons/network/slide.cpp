#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

/// A pattern after the slide as bars, with a line across each where it stood before.
void drawBeforeAndAfter(Figure& figure, const QString& id, const QRectF& box, const Axis& y,
                        const QString& counted, const Vector& before, const Vector& after, Role role) {
    const int count = static_cast<int>(after.size());
    Panel& panel = figure.plot(id, box, {.range = {0.4, count + 0.6}, .name = counted, .whole = true}, y);
    Bars bars{.width = count > 32 ? 1 : 0.6};
    Segments was;
    for (int i = 0; i < count; ++i) {
        bars.tops << QPointF(i + 1, after[i]);
        was.lines << QLineF(i + 0.6, before[i], i + 1.4, before[i]);
    }
    panel.add(Segments{{{panel.x.min, 0, panel.x.max, 0}}}, line(Role::Axis, 1));
    panel.add(bars, fill(role, 0.75).opaque()).known(id).named(Tr::tr("After the slide"));
    panel.add(was, line(Role::Text, count > 32 ? 1 : 2))
        .known(id + " before")
        .named(Tr::tr("Before the slide"));
}

/// Each entry against t: a straight line from its value at one end of the slide to that at the other.
Panel& drawAgainstSlide(Figure& figure, const QString& id, const QRectF& box, const Axis& t, Axis y,
                        const Matrix& ends, const Vector& now, Role role,
                        const std::function<QString(int)>& nameOf) {
    constexpr int mostLines = 24;
    const int count = std::min<int>(ends.rows(), mostLines);
    if (count < ends.rows())
        y.name = Tr::tr("%1, of the first %2").arg(y.name).arg(count);
    Panel& panel = figure.plot(id, box, t, y);
    Segments lines;
    for (int i = 0; i < count; ++i) {
        lines.lines << QLineF(t.range.min, ends(i, 0), t.range.max, ends(i, 1));
        if (count <= 8)
            panel.label(lines.lines.last().p2(), nameOf(i),
                        {.role = role, .size = 16, .side = side::right, .gap = 5, .optional = true});
    }
    panel.add(lines, line(role, count > 8 ? 1 : 2.5)).known(id).tip([=](Spot spot) {
        return nameOf(spot.index) + " = " + brief(now[spot.index]);
    });

    return panel;
}

void drawCursor(Panel& panel, const QString& id, double t, const Vector& now, Role role) {
    panel.rule({t, panel.y.min}, {t, panel.y.max}, line(Role::Text, 1.5));
    Dots dots{.radius = 5};
    for (int i = 0; now.size() <= 8 && i < now.size(); ++i)
        dots.centres << QPointF(t, now[i]);
    panel.add(dots, fill(role));
    const double step = decimalStep(panel.x.span(), 40);
    panel.knob(id, {t, panel.y.max}, Role::Text)
        .named(Tr::tr("Slide"))
        .tip("$t$ = " + brief(t))
        .drags({step, 0}, [step](QPointF to) { return Edit{{"slide", snap(to.x(), step)}}; });
}

} // namespace

void drawSlide(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const auto half = [&](double from, const QString& name) {
        const QRectF room = figure.heading(
            {area.left() + from * area.width(), area.top(), 0.48 * area.width(), area.height()}, name);
        const QMarginsF margins(axisMargins.left(), 22, 46, axisMargins.bottom());
        return std::pair(room.adjusted(0, 0, 0, -0.54 * room.height()) - margins,
                         room.adjusted(0, 0.46 * room.height(), 0, 0) - margins);
    };
    const bool hidden = out.nullity > 0;
    const auto [inputBars, inputLines] =
        half(0, hidden ? Tr::tr("The {input:input} changes")
                       : Tr::tr("Change any {input:input}, such as %1").arg(inputName(0)));
    const auto [outputBars, sumLines] =
        half(0.52, hidden ? Tr::tr("The {output:output} does not") : Tr::tr("The {output:sums} follow"));

    const Axis t{.range = symmetricRange(std::abs(in.slide), 5), .name = Tr::tr("slide $t$")};
    const Slid first = slid(in, out, t.range.min);
    const Slid last = slid(in, out, t.range.max);
    const auto sideBySide = [](const Vector& a, const Vector& b) {
        return Matrix((Matrix(a.size(), 2) << a, b).finished());
    };
    const Matrix inputEnds = sideBySide(first.x, last.x);
    const Matrix sumEnds = sideBySide(first.sum, last.sum);
    const Axis rate{.range = rangeFor(inputEnds), .name = Tr::tr("firing rate")};
    const Range sums = rangeFor(sumEnds);

    drawBeforeAndAfter(figure, "slid_x", inputBars, rate, Tr::tr("input"), in.x, out.slidX, Role::Input);
    drawBeforeAndAfter(figure, "slid_output", outputBars,
                       {.range = rangeFor(sideBySide(out.output, out.slidOutput)), .name = Tr::tr("output")},
                       Tr::tr("neuron"), out.output, out.slidOutput, Role::Output);
    figure.page().label(inputBars.topRight(), Tr::tr("Lines mark $t$ = 0"),
                        {.role = Role::Quiet, .size = type::small, .side = side::aboveLeft});
    drawCursor(
        drawAgainstSlide(figure, "inputs", inputLines, t, rate, inputEnds, out.slidX, Role::Input, inputName),
        "slide", in.slide, out.slidX, Role::Input);
    drawCursor(drawAgainstSlide(figure, "sums", sumLines, t,
                                {.range = {sums.at(-0.1), sums.at(1.2)}, .name = Tr::tr("sum")}, sumEnds,
                                out.slidSum, Role::Output,
                                [](int i) { return Tr::tr("$sum_{%1}$").arg(i + 1); }),
               "slide over sums", in.slide, out.slidSum, Role::Output);
}

} // namespace hillock::network
