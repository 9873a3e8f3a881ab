#include "ui/canvas/pointing.h"

#include "ui/canvas/cells.h"
#include "ui/plot/geometry.h"

namespace hillock {
namespace {

/// How far from a line or dot the pointer still counts as on it.
constexpr double slack = 6;

/// The spot of a mark that lies under a point of the page, if any.
struct SpotFinder {
    const Panel& panel;
    const Mark& mark;
    QPointF point;

    using Found = std::optional<Spot>;

    Found wholeMark(bool inside) const { return inside ? Found({0, panel.toData(point)}) : std::nullopt; }

    /// The nearest of `count` page points, if one is within `reach`.
    Found nearest(qsizetype count, double reach, const std::function<QPointF(qsizetype)>& pointOf) const {
        Found found;
        for (qsizetype i = 0; i < count; ++i) {
            const QPointF candidate = pointOf(i);
            if (const double distance = lengthOf(candidate - point); distance <= reach) {
                reach = distance;
                found = {static_cast<int>(i), panel.toData(candidate)};
            }
        }
        return found;
    }

    Found operator()(const Curve& curve) const {
        return nearest(curve.points.size() - 1, slack + mark.style.width / 2, [&](qsizetype i) {
            return nearestOn({panel.toPage(curve.points[i]), panel.toPage(curve.points[i + 1])}, point);
        });
    }
    Found operator()(const Segments& segments) const {
        return nearest(segments.lines.size(), slack, [&](qsizetype i) {
            return nearestOn({panel.toPage(segments.lines[i].p1()), panel.toPage(segments.lines[i].p2())},
                             point);
        });
    }
    Found operator()(const Dots& dots) const {
        Found found = nearest(dots.centres.size(), std::max(dots.radius, slack),
                              [&](qsizetype i) { return panel.toPage(dots.centres[i]); });
        return found ? Found({found->index, dots.centres[found->index]}) : found;
    }
    Found operator()(const Bars& bars) const {
        if (mark.handle && mark.handle->paint && !bars.tops.isEmpty()) {
            const Hit hit = atCell({&panel, &mark}, nearestBar(bars, panel.toData(point)));
            return grown(cellRect(hit), slack).contains(point) ? Found(hit.spot) : std::nullopt;
        }
        Found found = nearest(bars.tops.size(), slack, [&](qsizetype i) {
            const auto rect = panel.barRect(bars, i);
            return rect ? clampedTo(*rect, point) : QPointF(-1e9, -1e9);
        });
        return found ? Found({found->index, bars.tops[found->index]}) : found;
    }
    Found operator()(const Arrow&) const {
        const QPolygonF shaft = mark.outline.empty() ? QPolygonF() : mark.outline.back();
        return nearest(shaft.size() - 1, slack + mark.style.width / 2,
                       [&](qsizetype i) { return nearestOn({shaft[i], shaft[i + 1]}, point); });
    }
    Found operator()(const Area&) const {
        return wholeMark(mark.outline[0].containsPoint(point, Qt::OddEvenFill));
    }
    Found operator()(const Grid&) const {
        if (!mark.bounds.contains(point) || cellCount(mark).isEmpty())
            return std::nullopt;
        return Spot{nearestCell(mark, point), panel.toData(point)};
    }
    Found operator()(const Label& label) const {
        return wholeMark(!label.hidden && mark.bounds.contains(point));
    }
    Found operator()(const Knob& knob) const {
        return lengthOf(point - mark.bounds.center()) <= haloRadius ? Found({0, knob.at}) : std::nullopt;
    }
    template <class Other>
    Found operator()(const Other&) const {
        return wholeMark(mark.bounds.contains(point));
    }
};

} // namespace

Hit markAt(const Figure& figure, QPointF point, const std::function<bool(const Mark&)>& wanted) {
    Hit top;
    const auto distance = [point](const Mark& mark) { return lengthOf(mark.bounds.center() - point); };
    for (const Panel& panel : figure.panels()) {
        for (const Mark& mark : panel.marks) {
            if (!wanted(mark) || !grown(mark.bounds, 2 * slack).contains(point))
                continue;
            const bool beaten =
                top && top.mark->isGrip() && (!mark.isGrip() || distance(*top.mark) < distance(mark));
            if (const auto spot = std::visit(SpotFinder{panel, mark, point}, mark.shape); spot && !beaten)
                top = {&panel, &mark, *spot};
        }
    }
    return top;
}

Hit markWithId(const Figure& figure, const QString& id) {
    for (const Panel& panel : figure.panels())
        for (const Mark& mark : panel.marks)
            if (!id.isEmpty() && mark.id == id)
                return {&panel, &mark, {0, mark.anchor()}};
    return {};
}

std::vector<Hit> handlesOf(const Figure& figure) {
    std::vector<Hit> handles;
    for (const Panel& panel : figure.panels())
        for (const Mark& mark : panel.marks)
            if (mark.handle && !mark.id.isEmpty())
                handles.push_back({&panel, &mark, {0, mark.anchor()}});
    return handles;
}

} // namespace hillock
