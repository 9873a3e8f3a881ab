#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

// Plane geometry on the page. Shapes are cut here and not by the painter,
// which is slow on coordinates far off the screen and ignores clipping in an SVG.
namespace hillock {

double lengthOf(QPointF v);
/// v at length 1, or zero if it is zero.
QPointF unit(QPointF v);
QPointF clampedTo(const QRectF& box, QPointF point);
QRectF rectAround(QPointF centre, QSizeF size);
QRectF grown(const QRectF& rect, double margin);
QPointF nearestOn(const QLineF& segment, QPointF point);

std::optional<QLineF> clippedLine(const QLineF& segment, const QRectF& box);
/// The stretches of a polyline that are finite and inside the box.
std::vector<QPolygonF> clippedCurve(const QPolygonF& points, const QRectF& box);
QPolygonF clippedArea(QPolygonF corners, const QRectF& box);

/// Without the points whose loss moves the line by less than `tolerance`.
QPolygonF simplified(const QPolygonF& points, double tolerance);

} // namespace hillock
