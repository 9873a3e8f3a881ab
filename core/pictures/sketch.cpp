#include "core/pictures/sketch.h"

#include <cmath>
#include <ranges>

namespace hillock {
namespace {

double distanceOf(QPointF v) {
    return std::sqrt(QPointF::dotProduct(v, v));
}

} // namespace

template <class Distance>
void Sketch::cover(QPointF centre, QPointF reach, Shade shade, double blur, Distance outside) {
    const double side = m_greys.rows();
    const double edge = std::max(blur, 1 / side);
    const auto pixel = [side](double at) { return static_cast<int>(std::clamp(at * side, 0.0, side - 1)); };
    const QPointF first = centre - reach - QPointF(edge, edge);
    const QPointF last = centre + reach + QPointF(edge, edge);
    for (int column = pixel(first.x()); column <= pixel(last.x()); ++column) {
        for (int row = pixel(first.y()); row <= pixel(last.y()); ++row) {
            const QPointF offset = QPointF(column + 0.5, row + 0.5) / side - centre;
            const double share = std::clamp(0.5 - outside(offset) / edge, 0.0, 1.0);
            double& grey = m_greys(row, column);
            grey += share * (shade.grey + QPointF::dotProduct(shade.slope, offset) - grey);
        }
    }
}

Sketch::Sketch(int side, Shade ground) : m_greys(Matrix::Zero(side, side)) {
    cover({0.5, 0.5}, {1, 1}, ground, 0, [](QPointF) { return -1; });
}

void Sketch::ellipse(QPointF centre, QPointF radii, Shade shade, double blur) {
    const double least = std::min(radii.x(), radii.y());
    const QPointF squeeze(least / radii.x(), least / radii.y());
    cover(centre, radii + QPointF(blur, blur), shade, blur,
          [=](QPointF p) { return distanceOf({p.x() * squeeze.x(), p.y() * squeeze.y()}) - least; });
}

void Sketch::stroke(const std::vector<QPointF>& points, double width, double grey) {
    for (const auto& [from, to] : std::views::pairwise(points)) {
        const QPointF half = (to - from) / 2;
        const QPointF reach(std::abs(half.x()) + width / 2, std::abs(half.y()) + width / 2);
        cover(to - half, reach, {grey}, 0, [=](QPointF p) {
            const double along = QPointF::dotProduct(p, half) / QPointF::dotProduct(half, half);
            return distanceOf(p - std::clamp(along, -1.0, 1.0) * half) - width / 2;
        });
    }
}

void Sketch::curve(QPointF from, QPointF bend, QPointF to, double width, double grey) {
    constexpr int pieces = 12;
    std::vector<QPointF> points;
    for (int i = 0; i <= pieces; ++i) {
        const double t = static_cast<double>(i) / pieces;
        points.push_back((1 - t) * (1 - t) * from + 2 * t * (1 - t) * bend + t * t * to);
    }
    stroke(points, width, grey);
}

} // namespace hillock
