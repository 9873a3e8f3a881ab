#include "ui/canvas/cells.h"

#include "ui/plot/geometry.h"

namespace hillock {
namespace {

double placeAlong(const Bars& bars, QPointF point) {
    return bars.sideways ? point.y() : point.x();
}

QRectF stripOf(const Panel& panel, const Bars& bars, int i) {
    const double pitch = bars.tops.size() > 1 ? std::abs(placeAlong(bars, bars.tops[1] - bars.tops[0])) : 0;
    const double width = std::max(pitch, bars.width);
    const QRectF strip = panel.toPage(rectAround(bars.tops[i], {width, width}));
    const QRectF& box = panel.box;
    return box & (bars.sideways ? QRectF(box.left(), strip.top(), box.width(), strip.height())
                                : QRectF(strip.left(), box.top(), strip.width(), box.height()));
}

} // namespace

QSize cellCount(const Mark& mark) {
    if (const auto* grid = std::get_if<Grid>(&mark.shape))
        return QSize(grid->matrix.cells().cols(), grid->matrix.cells().rows());
    if (const auto* bars = std::get_if<Bars>(&mark.shape))
        return bars->sideways ? QSize(1, bars->tops.size()) : QSize(bars->tops.size(), 1);
    if (const auto* dots = std::get_if<Dots>(&mark.shape))
        return QSize(dots->centres.size(), 1);
    return {0, 0};
}

Hit atCell(Hit hit, int index) {
    const QSize count = hit ? cellCount(*hit.mark) : QSize();
    if (count.isEmpty())
        return hit;
    hit.spot.index = std::clamp(index, 0, count.width() * count.height() - 1);
    if (const auto* bars = std::get_if<Bars>(&hit.mark->shape))
        hit.spot.at = bars->tops[hit.spot.index];
    else if (const auto* dots = std::get_if<Dots>(&hit.mark->shape))
        hit.spot.at = dots->centres[hit.spot.index];
    else
        hit.spot.at = hit.panel->toData(cellRect(hit).center());
    return hit;
}

QRectF cellRect(const Hit& hit) {
    if (const auto* bars = std::get_if<Bars>(&hit.mark->shape))
        return stripOf(*hit.panel, *bars, hit.spot.index);
    if (const auto* dots = std::get_if<Dots>(&hit.mark->shape))
        return rectAround(hit.panel->toPage(hit.spot.at), QSizeF(2, 2) * (dots->radius + 2));
    const QRectF& whole = hit.mark->bounds;
    const QSize count = cellCount(*hit.mark);
    const QSizeF size(whole.width() / count.width(), whole.height() / count.height());
    const auto [row, column] = std::div(hit.spot.index, count.width());
    return {whole.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

int nearestCell(const Mark& grid, QPointF point) {
    const auto among = [](int cells, double share) {
        return std::clamp(static_cast<int>(share * cells), 0, cells - 1);
    };
    const QSize count = cellCount(grid);
    const QPointF inside = point - grid.bounds.topLeft();
    return among(count.height(), inside.y() / grid.bounds.height()) * count.width() +
           among(count.width(), inside.x() / grid.bounds.width());
}

int nearestBar(const Bars& bars, QPointF point) {
    const auto distance = [&](QPointF top) { return std::abs(placeAlong(bars, top - point)); };
    return static_cast<int>(std::ranges::min_element(bars.tops, {}, distance) - bars.tops.begin());
}

} // namespace hillock
