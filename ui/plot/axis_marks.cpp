#include "ui/plot/axis_marks.h"

namespace hillock {
namespace {

constexpr double tickLength = 5;
constexpr int tickSize = type::body - 1;

std::vector<Tick> ticksOf(const Axis& axis, Range range, double length, bool horizontal, bool crossed) {
    if (!axis.ticks.empty()) {
        std::vector<Tick> inside = axis.ticks;
        std::erase_if(inside, [&](const Tick& tick) {
            return !Range{-1e-9, 1 + 1e-9}.contains(range.shareOf(tick.at));
        });
        return inside;
    }
    // Axes that cross are usually to one scale, and one spacing makes their grid square.
    if (crossed)
        return roundTicks(range, length, crossedTickSpacing, axis.whole);
    if (!horizontal)
        return roundTicks(range, length, std::clamp(length / 7, 26.0, 56.0), axis.whole);
    // Long numbers side by side need more room.
    qsizetype longest = 0;
    for (const Tick& tick : roundTicks(range, length, 44, axis.whole))
        longest = std::max(longest, tick.label.size());
    return roundTicks(range, length, std::max(length / 16, 20.0 + 9.0 * longest), axis.whole);
}

struct AxisMarks {
    Panel& panel;
    Panel& page;
    bool throughOrigin;

    /// Where the two axes meet, in data units.
    QPointF corner() const {
        const auto meet = [this](Range range) {
            return throughOrigin ? range.at(std::clamp(range.shareOf(0), 0.0, 1.0)) : range.min;
        };
        return {meet(panel.x), meet(panel.y)};
    }

    QPointF along(bool horizontal, double at, QPointF from) const {
        return horizontal ? QPointF(at, from.y()) : QPointF(from.x(), at);
    }

    void addGrid(const std::vector<Tick>& ticks, bool horizontal) const {
        Segments grid;
        for (const Tick& tick : ticks)
            grid.lines << QLineF(along(horizontal, tick.at, {panel.x.min, panel.y.min}),
                                 along(horizontal, tick.at, {panel.x.max, panel.y.max}));
        panel.add(grid, line(Role::Grid, 1));
    }

    void addAxis(const Axis& axis, const std::vector<Tick>& ticks, bool horizontal) const {
        const Range range = horizontal ? panel.x : panel.y;
        const QPointF outwards = horizontal ? side::below : side::left;
        const QLineF whole(along(horizontal, range.min, corner()), along(horizontal, range.max, corner()));
        Segments marks;
        // At the edge an axis lies over the bars that stand on it; through the origin, under the arrows.
        if (throughOrigin)
            panel.add(Segments{{whole}}, line(Role::Axis, 1));
        else if (horizontal || !axis.grid)
            marks.lines << QLineF(panel.toPage(whole.p1()), panel.toPage(whole.p2()));

        double widest = 0;
        for (const Tick& tick : ticks) {
            if (throughOrigin && tick.at == 0)
                continue;
            const QPointF at = panel.toPage(along(horizontal, tick.at, corner()));
            if (horizontal || !axis.grid || throughOrigin)
                marks.lines << QLineF(at, at + outwards * tickLength);
            const LabelStyle style{.role = Role::Quiet,
                                   .size = tickSize,
                                   .side = outwards,
                                   .gap = horizontal ? 6.0 : 9.0,
                                   .optional = true};
            widest = std::max(widest, page.label(at, tick.label, style).bounds.width());
        }
        page.add(marks, line(Role::Axis, 1));
        if (!axis.name.isEmpty())
            addName(axis.name, panel.toPage(whole.p2()), horizontal, widest);
    }

    void addName(const QString& name, QPointF end, bool horizontal, double widestTick) const {
        LabelStyle style{.role = Role::Quiet,
                         .size = tickSize,
                         .fit = horizontal ? panel.box.width() + 20 : panel.box.height() + 20};
        QPointF at = end;
        if (throughOrigin) {
            style.side = horizontal ? side::aboveLeft : side::belowRight;
            style.gap = 7;
            style.optional = true;
        } else if (horizontal) {
            at = {panel.box.center().x(), panel.box.bottom() + 37};
        } else {
            // A fixed place for usual ticks, so that the name holds still as they change.
            at = {std::max(10.0, panel.box.left() - std::max(widestTick, 30.0) - 22), panel.box.center().y()};
            style.upright = true;
        }
        page.label(at, name, style);
    }
};

} // namespace

void addAxisMarks(Panel& panel, Panel& page, const Axis& x, const Axis& y, bool throughOrigin) {
    const AxisMarks marks{panel, page, throughOrigin};
    const std::vector<Tick> xTicks = ticksOf(x, panel.x, panel.box.width(), true, throughOrigin);
    const std::vector<Tick> yTicks = ticksOf(y, panel.y, panel.box.height(), false, throughOrigin);
    if (x.grid)
        marks.addGrid(xTicks, true);
    if (y.grid)
        marks.addGrid(yTicks, false);
    if (x.shown)
        marks.addAxis(x, xTicks, true);
    if (y.shown)
        marks.addAxis(y, yTicks, false);
}

} // namespace hillock
