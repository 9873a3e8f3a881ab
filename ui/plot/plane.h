#pragma once

#include "core/math/vectors.h"
#include "ui/plot/figure.h"

// Arrows, angles and circles in a plane whose two axes have one scale, so that angles are true.
namespace hillock {

inline QPointF asPoint(const Vector& v) {
    return {v[0], v[1]};
}
inline Vector asVector(QPointF point) {
    return vec({point.x(), point.y()});
}

/// A square grid and axes through the origin. One range is widened until both have the same scale.
Panel& addPlane(Figure& figure, const QString& id, const QRectF& box, Axis x, Axis y);
/// The distance between the lines of a plane's grid.
double gridStep(const Panel& plane);

/// Around the origin, anticlockwise from the first axis, through that many degrees.
QPolygonF circleOf(double radius, double degrees = 360);
/// A thin circle of radius 1, which says what it is.
Mark& addUnitCircle(Panel& plane, Role role = Role::Axis);
/// The line through a point, from edge to edge.
Curve lineThrough(const Panel& plane, QPointF point, QPointF direction);

/// An arrow from the origin with a knob at its tip, both with one tooltip. Returns the knob.
Mark& addKnobbedArrow(Panel& plane, const QString& id, QPointF to, Role role, const QString& name,
                      const QString& tip);
/// A broad, pale arrow from the origin, which stays visible under a thin one along the same line.
Mark& addBroadArrow(Panel& plane, QPointF to, Role role);
/// A name beside the middle or the tip of an arrow, on the side away from the point `shunned`.
void nameBeside(Panel& plane, QPointF at, QPointF direction, QPointF shunned, const QString& markup);

/// The angle at the origin between two arrows: a wedge with its size, or the mark of a right angle.
void addAngle(Panel& plane, QPointF a, QPointF b, double degrees);
/// The small square in a corner whose sides run in those two directions.
void addRightAngle(Panel& plane, QPointF corner, QPointF one, QPointF other, double size = 16);

} // namespace hillock
