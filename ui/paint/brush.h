#pragma once

#include "ui/plot/style.h"

#include <QPainter>

#include <functional>

namespace hillock {

struct Grid;

/// Strokes and fills given in page units, drawn the fastest way that looks right:
/// on whole pixels, as separate segments, or from a remembered stamp. Vector output gets true shapes.
class Brush {
public:
    /// The painter must work in device pixels, `scale` of which make a page unit.
    Brush(QPainter& painter, double scale, Theme colours);

    void polyline(const QPolygonF& points, const Style& style);
    void lines(const QList<QLineF>& segments, const Style& style);
    void polygon(const QPolygonF& corners, const Style& style);
    void rect(const QRectF& rect, const Style& style);
    void roundedRect(const QRectF& rect, double radius, const Style& style);
    void circle(QPointF centre, double radius, const Style& style);
    void grid(const QRectF& rect, const Grid& cells, Role positive);
    void svg(const QRectF& rect, const QByteArray& source, const Style& style);
    /// Runs `draw` with a painter in page units, for text.
    void onPage(const std::function<void(QPainter&)>& draw);

    Theme colours() const { return m_colours; }
    /// Whole device pixels covered by `rect`: at least one each way.
    QRect pixelsOf(const QRectF& rect) const;

private:
    QColor fillOf(const Style& style) const;
    QPen penOf(const Style& style) const;
    void hatch(const QPolygonF& corners, const Style& style);
    /// `draw` paints into the rectangle it is given. `look` tells this drawing from others of its size.
    void stamp(const QRectF& rect, size_t look, const std::function<void(QPainter&, const QRectF&)>& draw);

    QPainter& m_painter;
    double m_scale;
    Theme m_colours;
    bool m_raster;
};

} // namespace hillock
