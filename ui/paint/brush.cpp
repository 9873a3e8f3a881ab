#include "ui/paint/brush.h"

#include "ui/paint/grid_image.h"
#include "ui/plot/geometry.h"

#include <QCache>
#include <QPaintEngine>
#include <QSvgRenderer>

#include <climits>
#include <cmath>

namespace hillock {

Brush::Brush(QPainter& painter, double scale, Theme colours)
    : m_painter(painter),
      m_scale(scale),
      m_colours(colours),
      m_raster(painter.paintEngine()->type() == QPaintEngine::Raster) {}

QColor Brush::fillOf(const Style& style) const {
    return style.isOpaque ? m_colours.faint(style.role, style.fillShare)
                          : m_colours.translucent(style.role, style.fillShare);
}

QPen Brush::penOf(const Style& style) const {
    if (style.width == 0)
        return Qt::NoPen;
    // Square caps close the joints between segments; round ones are several times slower.
    QPen pen(m_colours.faint(style.role, style.ink), style.width * m_scale, Qt::SolidLine,
             style.isDashed ? Qt::FlatCap : Qt::SquareCap, Qt::RoundJoin);
    if (style.isDashed)
        pen.setDashPattern({std::max(2.0, 6 / style.width), std::max(1.5, 4 / style.width)});
    return pen;
}

QRect Brush::pixelsOf(const QRectF& rect) const {
    const int left = qRound(rect.left() * m_scale);
    const int top = qRound(rect.top() * m_scale);
    return {left, top, std::max(1, qRound(rect.right() * m_scale) - left),
            std::max(1, qRound(rect.bottom() * m_scale) - top)};
}

void Brush::polyline(const QPolygonF& points, const Style& style) {
    if (style.isCased)
        polyline(points, line(Role::Ground, style.width + 3));
    if (!m_raster && points.size() > 2) {
        m_painter.setPen(penOf(style));
        m_painter.drawPolyline(QTransform::fromScale(m_scale, m_scale).map(points));
        return;
    }
    // Separate segments are drawn several times faster than one thick polyline.
    QList<QLineF> segments;
    segments.reserve(points.size());
    for (qsizetype i = 1; i < points.size(); ++i)
        segments << QLineF(points[i - 1], points[i]);
    if (segments.size() == 1) {
        lines(segments, style);
        return;
    }
    for (QLineF& segment : segments)
        segment = {segment.p1() * m_scale, segment.p2() * m_scale};
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(penOf(style));
    m_painter.drawLines(segments);
}

void Brush::lines(const QList<QLineF>& segments, const Style& style) {
    const QColor ink = m_colours.faint(style.role, style.ink);
    const int thickness = std::max(1, qRound(style.width * m_scale));
    const auto edge = [thickness](double centre) { return qRound(centre - thickness / 2.0); };
    QList<QLineF> slanted;
    for (const QLineF& segment : segments) {
        const QPointF a = segment.p1() * m_scale;
        const QPointF b = segment.p2() * m_scale;
        const QPointF span(std::abs(b.x() - a.x()), std::abs(b.y() - a.y()));
        if (style.isDashed || std::min(span.x(), span.y()) > 1e-6) {
            slanted << QLineF(a, b);
            continue;
        }
        // Level and upright lines are crisp on whole pixels, and far quicker.
        const int left = edge(std::min(a.x(), b.x()));
        const int top = edge(std::min(a.y(), b.y()));
        m_painter.fillRect(left, top, edge(std::max(a.x(), b.x())) - left + thickness,
                           edge(std::max(a.y(), b.y())) - top + thickness, ink);
    }
    if (slanted.isEmpty())
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(penOf(style));
    m_painter.drawLines(slanted);
}

void Brush::hatch(const QPolygonF& corners, const Style& style) {
    // Each diagonal x + y = c is inside the shape between alternate crossings of its edges.
    constexpr double spacing = 8;
    const QRectF bounds = corners.boundingRect();
    QList<QLineF> strokes;
    for (int n = static_cast<int>((bounds.left() + bounds.top()) / spacing);
         n * spacing < bounds.right() + bounds.bottom(); ++n) {
        QList<QPointF> crossings;
        for (qsizetype i = 0; i < corners.size(); ++i) {
            const QLineF edge(corners[i], corners[(i + 1) % corners.size()]);
            const double from = edge.x1() + edge.y1() - n * spacing;
            const double to = edge.x2() + edge.y2() - n * spacing;
            if ((from < 0) != (to < 0))
                crossings << edge.pointAt(from / (from - to));
        }
        std::ranges::sort(crossings, {}, &QPointF::x);
        for (qsizetype i = 1; i < crossings.size(); i += 2)
            strokes << QLineF(crossings[i - 1], crossings[i]);
    }
    lines(strokes, line(style.role, 1).faint(style.ink));
}

void Brush::polygon(const QPolygonF& corners, const Style& style) {
    if (corners.size() < 3)
        return;
    if (style.fillShare > 0) {
        // An outline hides the steps of an unsmoothed fill, and a pale fill hardly shows them.
        m_painter.setRenderHint(QPainter::Antialiasing,
                                !m_raster || (style.width == 0 && style.fillShare > 0.3));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fillOf(style));
        m_painter.drawPolygon(QTransform::fromScale(m_scale, m_scale).map(corners));
    }
    if (style.isHatched)
        hatch(corners, style);
    if (style.width == 0)
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(penOf(style));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawPolygon(QTransform::fromScale(m_scale, m_scale).map(corners));
}

void Brush::rect(const QRectF& rect, const Style& style) {
    const QRect pixels = pixelsOf(rect);
    if (style.fillShare > 0)
        m_painter.fillRect(pixels, fillOf(style));
    if (style.isHatched)
        hatch(rect, style);
    if (style.width > 0 && style.isDashed) {
        polyline(rect, style);
    } else if (style.width > 0) {
        const QColor ink = m_colours.faint(style.role, style.ink);
        const int t = std::min({std::max(1, qRound(style.width * m_scale)), pixels.width(), pixels.height()});
        m_painter.fillRect(pixels.left(), pixels.top(), pixels.width(), t, ink);
        m_painter.fillRect(pixels.left(), pixels.bottom() + 1 - t, pixels.width(), t, ink);
        m_painter.fillRect(pixels.left(), pixels.top(), t, pixels.height(), ink);
        m_painter.fillRect(pixels.right() + 1 - t, pixels.top(), t, pixels.height(), ink);
    }
}

void Brush::roundedRect(const QRectF& rect, double radius, const Style& style) {
    const QColor inside = fillOf(style);
    const QPen pen = penOf(style);
    const size_t look =
        qHashMulti(0, inside.rgba(), pen.color().rgba(), style.width, style.isDashed, radius, m_scale);
    stamp(rect, look, [&](QPainter& painter, const QRectF& target) {
        const QRectF path = grown(target, -style.width * m_scale / 2);
        const double corner = std::min({radius * m_scale, path.width() / 2, path.height() / 2});
        painter.setPen(pen);
        painter.setBrush(style.fillShare > 0 || style.isOpaque ? QBrush(inside) : Qt::NoBrush);
        painter.drawRoundedRect(path, corner, corner);
    });
    if (style.isHatched)
        hatch(grown(rect, -radius / 3), style);
}

void Brush::circle(QPointF centre, double radius, const Style& style) {
    const double outer = radius + style.width / 2;
    roundedRect(rectAround(centre, {2 * outer, 2 * outer}), outer, style);
}

void Brush::grid(const QRectF& rect, const Grid& cells, Role positive) {
    const QRect target = pixelsOf(rect);
    const QImage pixels =
        gridImage(cells, positive, m_colours, m_raster ? target.size() : QSize(INT_MAX, INT_MAX));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    // Cells stay sharp when enlarged. A viewer of vector output would blur them, so it gets them enlarged.
    m_painter.drawImage(target, m_raster ? pixels : pixels.scaled(pixels.size().expandedTo(target.size())));
}

void Brush::svg(const QRectF& rect, const QByteArray& source, const Style& style) {
    const QColor ink = m_colours.faint(style.role, style.ink);
    stamp(rect, qHashMulti(1, source, ink.rgba(), style.ink), [&](QPainter& painter, const QRectF& target) {
        QSvgRenderer drawing(
            QByteArray(source).replace("currentColor", m_colours[style.role].name().toLatin1()));
        painter.save();
        painter.setOpacity(style.ink);
        if (m_raster && style.ink < 1) {
            // Faded shape by shape, its hidden parts would show through.
            QImage whole(target.size().toSize(), QImage::Format_ARGB32_Premultiplied);
            whole.fill(Qt::transparent);
            QPainter flat(&whole);
            drawing.render(&flat);
            flat.end();
            painter.drawImage(target.topLeft(), whole);
        } else {
            drawing.render(&painter, target);
        }
        painter.restore();
    });
}

void Brush::onPage(const std::function<void(QPainter&)>& draw) {
    const QTransform inPixels = m_painter.transform();
    m_painter.scale(m_scale, m_scale);
    draw(m_painter);
    m_painter.setTransform(inPixels);
}

void Brush::stamp(const QRectF& rect, size_t look,
                  const std::function<void(QPainter&, const QRectF&)>& draw) {
    const QSize size = (rect.size() * m_scale).toSize().expandedTo({1, 1});
    const QPoint corner = (rect.center() * m_scale - QPointF(size.width(), size.height()) / 2).toPoint();
    if (!m_raster || size.width() * size.height() > 128 * 128 * m_scale * m_scale) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        draw(m_painter, QRect(corner, size));
        return;
    }
    static QCache<size_t, QImage> stamps(8 << 20);
    const size_t key = qHashMulti(look, size.width(), size.height());
    if (const QImage* known = stamps.object(key)) {
        m_painter.drawImage(corner, *known);
        return;
    }
    QImage fresh(size, QImage::Format_ARGB32_Premultiplied);
    fresh.fill(Qt::transparent);
    QPainter painter(&fresh);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, fresh.rect());
    painter.end();
    m_painter.drawImage(corner, fresh);
    stamps.insert(key, new QImage(fresh), fresh.sizeInBytes());
}

} // namespace hillock
