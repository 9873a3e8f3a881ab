#include "ui/plot/geometry.h"

#include <algorithm>
#include <cmath>

namespace hillock {
namespace {

bool isFinite(QPointF p) {
    return std::isfinite(p.x()) && std::isfinite(p.y());
}

bool isInside(const QRectF& box, QPointF p) {
    return box.left() <= p.x() && p.x() <= box.right() && box.top() <= p.y() && p.y() <= box.bottom();
}

/// Douglas and Peucker's method: appends the points after `first`, up to `last`, that must stay.
void keepBends(const QPolygonF& points, qsizetype first, qsizetype last, double tolerance, QPolygonF& kept) {
    const QLineF chord(points[first], points[last]);
    qsizetype farthest = first;
    double worst = tolerance * tolerance;
    for (qsizetype i = first + 1; i < last; ++i) {
        const QPointF off = points[i] - nearestOn(chord, points[i]);
        if (const double squared = QPointF::dotProduct(off, off); squared > worst) {
            worst = squared;
            farthest = i;
        }
    }
    if (farthest == first) {
        kept << points[last];
        return;
    }
    keepBends(points, first, farthest, tolerance, kept);
    keepBends(points, farthest, last, tolerance, kept);
}

} // namespace

double lengthOf(QPointF v) {
    return std::hypot(v.x(), v.y());
}

QPointF unit(QPointF v) {
    const double length = lengthOf(v);
    return length > 0 ? QPointF(v.x() / length, v.y() / length) : QPointF();
}

QPointF clampedTo(const QRectF& box, QPointF point) {
    return {std::max(box.left(), std::min(point.x(), box.right())),
            std::max(box.top(), std::min(point.y(), box.bottom()))};
}

QRectF rectAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF grown(const QRectF& rect, double margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

QPointF nearestOn(const QLineF& segment, QPointF point) {
    const QPointF along = segment.p2() - segment.p1();
    const double squared = QPointF::dotProduct(along, along);
    const double share = squared > 0 ? QPointF::dotProduct(point - segment.p1(), along) / squared : 0;
    return segment.pointAt(std::clamp(share, 0.0, 1.0));
}

std::optional<QLineF> clippedLine(const QLineF& segment, const QRectF& box) {
    if (isInside(box, segment.p1()) && isInside(box, segment.p2()))
        return segment;
    if (!isFinite(segment.p2() - segment.p1()))
        return std::nullopt;
    // Liang and Barsky's method: narrow the stretch of the segment that lies between each pair of sides.
    double enters = 0;
    double leaves = 1;
    const auto narrow = [&](double start, double change, double low, double high) {
        if (change == 0)
            return low <= start && start <= high;
        enters = std::max(enters, std::min((low - start) / change, (high - start) / change));
        leaves = std::min(leaves, std::max((low - start) / change, (high - start) / change));
        return enters <= leaves;
    };
    if (!narrow(segment.x1(), segment.dx(), box.left(), box.right()) ||
        !narrow(segment.y1(), segment.dy(), box.top(), box.bottom()))
        return std::nullopt;
    return QLineF(clampedTo(box, segment.pointAt(enters)),
                  clampedTo(box, leaves == 1 ? segment.p2() : segment.pointAt(leaves)));
}

std::vector<QPolygonF> clippedCurve(const QPolygonF& points, const QRectF& box) {
    std::vector<QPolygonF> pieces;
    bool joined = false;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const std::optional<QLineF> part = clippedLine({points[i - 1], points[i]}, box);
        if (part && !joined)
            pieces.emplace_back() << part->p1();
        if (part)
            pieces.back() << part->p2();
        joined = part && isInside(box, points[i]);
    }
    return pieces;
}

QPolygonF clippedArea(QPolygonF corners, const QRectF& box) {
    corners.removeIf([](QPointF p) { return !isFinite(p); });
    if (std::ranges::all_of(corners, [&](QPointF p) { return isInside(box, p); }))
        return corners;
    // Sutherland and Hodgman's method: cut along one side at a time.
    const auto cut = [&corners](auto depth) {
        QPolygonF kept;
        for (qsizetype i = 0; i < corners.size(); ++i) {
            const QPointF a = corners[i];
            const QPointF b = corners[(i + 1) % corners.size()];
            if (depth(a) >= 0)
                kept << a;
            if ((depth(a) >= 0) != (depth(b) >= 0))
                kept << a + (b - a) * (depth(a) / (depth(a) - depth(b)));
        }
        corners = kept;
    };
    cut([&](QPointF p) { return p.x() - box.left(); });
    cut([&](QPointF p) { return box.right() - p.x(); });
    cut([&](QPointF p) { return p.y() - box.top(); });
    cut([&](QPointF p) { return box.bottom() - p.y(); });
    return corners;
}

QPolygonF simplified(const QPolygonF& points, double tolerance) {
    constexpr qsizetype stretch = 96; // Short stretches keep the worst case linear.
    QPolygonF kept = points.mid(0, 1);
    for (qsizetype first = 0; first + 1 < points.size(); first += stretch)
        keepBends(points, first, std::min(first + stretch, points.size() - 1), tolerance, kept);
    return kept;
}

} // namespace hillock
