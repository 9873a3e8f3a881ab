#include "ui/lessons/codes/pictures.h"

namespace hillock::codes {
namespace {

constexpr double fadedShare = 0.22;

/// One tile, with its value written so that colour is not the only sign of it.
void drawTile(Panel& page, const QRectF& tile, Code code, double activity, bool strong) {
    const QPointF centre = tile.center();
    const double side = std::min(tile.width(), tile.height());
    const bool fires = activity > 0;
    page.add(Box{tile, std::min(7.0, side / 5)}, fires ? fill(Role::Output, strong ? 1 : fadedShare).opaque()
                                                       : fill(Role::Axis, strong ? 0.35 : 0.09).opaque());
    const Role ink = fires ? (strong ? Role::Ground : Role::Output) : (strong ? Role::Text : Role::Axis);
    if (code == Code::Grandmother) {
        page.label(centre, "1", {.role = ink, .size = side < 24 ? type::least : type::heading, .bold = true});
        return;
    }
    const double arm = std::min(0.17 * side, 9.0);
    QList<QLineF> sign{{centre - QPointF(arm, 0), centre + QPointF(arm, 0)}};
    if (fires)
        sign << QLineF(centre - QPointF(0, arm), centre + QPointF(0, arm));
    page.add(Segments{sign}, line(ink, side < 24 ? 1 : 2));
}

} // namespace

void drawCells(Panel& page, const QRectF& box, Code code, const Matrix& patterns, const QList<int>& strong) {
    const auto size = static_cast<int>(patterns.rows());
    if (size > 16) {
        Matrix shades = fadedShare * patterns;
        for (const int item : strong)
            shades.row(item - 1) = patterns.row(item - 1);
        page.add(Grid{.rect = box, .matrix = shades}, fill(Role::Output));
        page.add(Box{box}, line(Role::Rule, 1));
        return;
    }
    const QSizeF cell = box.size() / size;
    const double gap = size > 8 ? 2.5 : 7;
    const double side = std::min({cell.width(), cell.height(), 72.0}) - gap;
    const QSizeF tile = (cell - QSizeF(gap, gap)).boundedTo(QSizeF(side, side) * 1.3);
    for (int row = 0; row < size; ++row) {
        const bool isStrong = strong.contains(row + 1);
        QPolygonF silent;
        for (int column = 0; column < size; ++column) {
            const QPointF centre =
                box.topLeft() + QPointF((column + 0.5) * cell.width(), (row + 0.5) * cell.height());
            if (patterns(row, column) == 0)
                silent << centre;
            else
                drawTile(page, rectAround(centre, tile), code, patterns(row, column), isStrong);
        }
        page.add(Dots{silent, size > 8 ? 1.5 : 2.5}, fill(Role::Axis, isStrong ? 1 : 0.3));
    }
}

} // namespace hillock::codes
