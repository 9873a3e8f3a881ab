#include "ui/lessons/similarity/pictures.h"

namespace hillock::similarity {

Range heightsFor(double largest) {
    return roundRange({-1.3 * largest, 1.3 * largest});
}

double largestEntry(const Matrix& entries) {
    return entries.cwiseAbs().maxCoeff();
}

QRectF rowOf(const QRectF& box, int index, int count) {
    constexpr double gap = 14;
    const double pitch = (box.height() + gap) / count;
    return {box.left(), box.top() + index * pitch, box.width(), pitch - gap};
}

Mark& addPatternBars(Panel& panel, const Pattern& pattern) {
    Bars bars{.width = pattern.entries.size() > 64 ? 1 : pattern.entries.size() > 3 ? 0.7 : 0.4};
    for (const double entry : pattern.entries)
        bars.tops << QPointF(bars.tops.size() + 1, entry);
    panel.rule({panel.x.min, 0}, {panel.x.max, 0}, line(Role::Axis, 1));
    return panel.add(bars, fill(pattern.role, 0.85).opaque())
        .known(pattern.id)
        .named(pattern.name)
        .tip([](Spot spot) {
            return Tr::tr("{quiet:entry %1:} %2").arg(spot.index + 1).arg(brief(spot.at.y()));
        });
}

Mark& drawPattern(Figure& figure, const QRectF& box, const Pattern& pattern, Range heights) {
    figure.page().label(box.topLeft() + QPointF(0, 12), pattern.name,
                        {.size = 16, .bold = true, .side = side::right, .fit = 0.72 * box.width()});
    const Eigen::Index count = pattern.entries.size();
    const Axis entries{.range = {0.5, count + 0.5}, .shown = false};
    // Values on the bars say more than an axis does, for as long as they fit.
    const bool numbered = box.width() / count > 34 && box.height() > 120;
    Panel& panel = figure.plot(pattern.id + " bars", box.adjusted(numbered ? 0 : 36, 30, 0, 0), entries,
                               {.range = heights, .grid = !numbered, .shown = !numbered});
    if (numbered) {
        panel.add(Box{QRectF(panel.toData(panel.box.topLeft()), panel.toData(panel.box.bottomRight()))},
                  fill(pattern.role, 0.05).opaque());
        for (Eigen::Index i = 0; i < count; ++i)
            panel.label({i + 1.0, panel.y.clamp(pattern.entries[i])}, brief(pattern.entries[i], 3),
                        {.role = pattern.role,
                         .size = type::small,
                         .side = pattern.entries[i] < 0 ? side::below : side::above,
                         .gap = 1,
                         .optional = true});
    }
    return addPatternBars(panel, pattern);
}

void drawBoth(Figure& figure, const QRectF& forA, const QRectF& forB, const Inputs& in, Range heights) {
    drawPattern(figure, forA, {"a", Tr::tr("Pattern {weight:$*a*$}"), in.a, Role::Weight}, heights)
        .paints("a");
    drawPattern(figure, forB, {"b", Tr::tr("Pattern {input:$*b*$}"), in.b, Role::Input}, heights).paints("b");
    figure.page().label(forA.topRight() + QPointF(0, 13), Tr::tr("drag to paint"),
                        {.role = Role::Quiet, .size = type::small, .side = side::left, .optional = true});
}

} // namespace hillock::similarity
