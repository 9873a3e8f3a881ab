#include "ui/lessons/basis/pictures.h"

namespace hillock::basis {
namespace {

Bars barsOf(const Vector& pattern) {
    Bars bars{.width = pattern.size() > 48 ? 1 : 0.72};
    for (int j = 0; j < pattern.size(); ++j)
        bars.tops << QPointF(j + 1, pattern[j]);
    return bars;
}

Panel& patternPlot(Figure& figure, const QString& id, const QRectF& box, Eigen::Index size, Range held) {
    // A margin on both sides leaves somewhere to paint beyond the present values.
    const double margin = held.span() == 0 ? 1 : 0.12 * held.span();
    Panel& panel =
        figure.plot(id, box, {.range = {0.4, size + 0.6}, .name = Tr::tr("entry"), .whole = true},
                    {.range = roundRange({held.min - margin, held.max + margin}), .name = Tr::tr("value")});
    panel.add(Segments{{{panel.x.min, 0, panel.x.max, 0}}}, line(Role::Axis, 1));
    return panel;
}

Range withZero(const Vector& pattern) {
    return Range{pattern.minCoeff(), pattern.maxCoeff()}.including(0);
}

} // namespace

Mark& drawSketch(Figure& figure, const QString& id, const QRectF& box, const Vector& pattern, double reach,
                 Style style) {
    const double end = reach > 1e-200 ? reach : 1;
    Panel& panel = figure.panel(id, box, {0.5, pattern.size() + 0.5}, {-end, end});
    panel.xName = Tr::tr("entry");
    panel.yName = Tr::tr("value");
    panel.add(Segments{{{panel.x.min, 0, panel.x.max, 0}}}, line(Role::Axis, 1).faint(0.6));
    return panel.add(barsOf(pattern), style).known(id);
}

void drawPattern(Figure& figure, const QRectF& box, const Vector& g) {
    Panel& panel = patternPlot(figure, "pattern", box, g.size(), withZero(g));
    panel.add(barsOf(g), fill(Role::Input)).named(Tr::tr("The pattern")).paints("g");
    figure.page().label(box.topLeft() + QPointF(10, 6), Tr::tr("drag to paint"),
                        {.role = Role::Quiet, .size = type::small, .side = side::right});
}

void drawRebuilt(Figure& figure, const QRectF& box, const Vector& g, const Vector& sum,
                 const Vector& residual, const Matrix& others) {
    Panel& panel = patternPlot(figure, "rebuilt", box, g.size(),
                               withZero(g).including(others.minCoeff()).including(others.maxCoeff()));
    const bool dense = g.size() > 48;
    Segments outline;
    Segments gaps;
    for (int j = 0; j < g.size(); ++j) {
        outline.lines << QLineF(j + 0.54, g[j], j + 1.46, g[j]);
        if (residual[j] != 0)
            gaps.lines << QLineF(j + 1, sum[j], j + 1, g[j]);
    }
    panel.add(barsOf(sum), fill(Role::Output, 0.55).opaque())
        .known("reconstruction")
        .named(Tr::tr("The reconstruction"));
    panel.add(gaps, line(Role::Noise, dense ? 1 : 3))
        .known("residual")
        .named(Tr::tr("The residual"))
        .tip([residual](Spot spot) {
            const int j = std::clamp<int>(qRound(spot.at.x()), 1, residual.size());
            return Tr::tr("{quiet:entry %1:} %2").arg(j).arg(brief(residual[j - 1]));
        });
    panel.add(outline, line(Role::Input, dense ? 1.5 : 3)).known("target").named(Tr::tr("The pattern"));
    figure.page().label(box.topLeft() + QPointF(10, -4),
                        gaps.lines.isEmpty() ? Tr::tr("{output:Every bar} meets {input:— $*g*$}")
                                             : Tr::tr("{input:— $*g*$}   {noise:| residual}"),
                        {.size = type::body - 1, .side = side::right, .fit = box.width() - 10});
}

} // namespace hillock::basis
