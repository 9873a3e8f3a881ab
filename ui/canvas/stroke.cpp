#include "ui/canvas/stroke.h"

#include "ui/canvas/cells.h"
#include "ui/plot/geometry.h"

namespace hillock {

Stroke::Stroke(const Lesson& lesson, const Hit& start, bool negative)
    : m_field(lesson.field(start.mark->paintedKey())),
      m_units{start.panel->id, start.panel->box, start.panel->x, start.panel->y},
      m_mark(*start.mark),
      m_first(start.spot.index),
      m_negative(negative) {}

Edit Stroke::along(const QLineF& path) const {
    const auto* bars = std::get_if<Bars>(&m_mark.shape);
    return bars != nullptr ? overBars(*bars, path) : overGrid(path);
}

Edit Stroke::raised(int steps) const {
    const double step = std::max(roundStep(shown().span() / 40), m_field.whole ? 1.0 : 0.0);
    const double value = snap(firstValue() + steps * step, step);
    // An axis follows its bars, but a grid's colours end with its range.
    const bool bounded = std::holds_alternative<Grid>(m_mark.shape);
    return {change(m_first, bounded ? shown().including(firstValue()).clamp(value) : value)};
}

Edit Stroke::overBars(const Bars& bars, const QLineF& path) const {
    const QPointF from = m_units.toData(clampedTo(m_units.box, path.p1()));
    const QPointF to = m_units.toData(clampedTo(m_units.box, path.p2()));
    const int first = nearestBar(bars, from);
    const int last = nearestBar(bars, to);
    const Range heights = bars.sideways ? Range{from.x(), to.x()} : Range{from.y(), to.y()};
    const double step = decimalStep(shown().span(), 40);
    // The first bar keeps the height at which the pointer left it; those passed over lie on a straight line.
    const int passed = std::max(std::abs(last - first), 1);
    const int direction = (last > first) - (last < first);
    Edit edit;
    for (int i = 1; i <= passed; ++i)
        edit.push_back(change(first + i * direction, snap(heights.at(1.0 * i / passed), step)));
    return edit;
}

Edit Stroke::overGrid(const QLineF& path) const {
    const std::optional<QLineF> inside = clippedLine(path, m_mark.bounds);
    if (!inside)
        return {};
    const bool startsFull = firstValue() >= m_field.range.clamp(shown().max);
    const double ink = m_negative ? shown().min : startsFull ? shown().clamp(0) : shown().max;
    const int columns = cellCount(m_mark).width();
    const auto cellAt = [&](QPointF point) {
        const auto [row, column] = std::div(nearestCell(m_mark, point), columns);
        return QPointF(column, row);
    };
    const QLineF cells(cellAt(inside->p1()), cellAt(inside->p2()));
    const int steps = qRound(std::max({std::abs(cells.dx()), std::abs(cells.dy()), 1.0}));
    Edit edit;
    for (int i = 0; i <= steps; ++i) {
        const QPoint cell = cells.pointAt(1.0 * i / steps).toPoint();
        edit.push_back(change(cell.y() * columns + cell.x(), ink));
    }
    return edit;
}

Range Stroke::shown() const {
    if (const auto* grid = std::get_if<Grid>(&m_mark.shape))
        return grid->range;
    const Range axis = std::get<Bars>(m_mark.shape).sideways ? m_units.x : m_units.y;
    return Range{axis.min, axis.min}.including(axis.max);
}

double Stroke::firstValue() const {
    if (const auto* bars = std::get_if<Bars>(&m_mark.shape))
        return bars->sideways ? bars->tops[m_first].x() : bars->tops[m_first].y();
    const auto cells = std::get<Grid>(m_mark.shape).matrix.cells();
    return cells(m_first / cells.cols(), m_first % cells.cols());
}

Change Stroke::change(int cell, double value) const {
    const int columns = std::holds_alternative<Grid>(m_mark.shape) ? cellCount(m_mark).width() : 1;
    Change asked = m_mark.handle->paint(cell / columns, cell % columns, value);
    if (const auto* number = std::get_if<double>(&asked.value.content()))
        asked.value = m_field.range.clamp(m_field.whole ? snap(*number, 1) : *number);
    return asked;
}

} // namespace hillock
