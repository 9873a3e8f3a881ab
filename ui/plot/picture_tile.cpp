#include "ui/plot/picture_tile.h"

namespace hillock {
namespace {

Mark& captionedGrid(Panel& page, const TileCaption& caption, const Grid& grid, Role role) {
    const QPointF corner = grid.rect.topLeft();
    const double width = grid.rect.width() + 10;
    if (!caption.note.isEmpty())
        page.label(corner - QPointF(0, 13), caption.note,
                   {.role = Role::Quiet, .size = type::small, .side = side::right, .fit = width});
    page.label(corner - QPointF(0, caption.note.isEmpty() ? 15 : 34), caption.title,
               {.bold = true, .side = side::right, .fit = width});
    Mark& cells = page.add(grid, fill(role)).named(caption.title);
    page.add(Box{grid.rect}, line(Role::Axis, 1));
    return cells;
}

} // namespace

Mark& pictureTile(Figure& figure, const QRectF& square, const TileCaption& caption, const Value& greys) {
    return captionedGrid(figure.page(), caption, {square, greys, {0, 1}, Role::Quiet, true}, Role::Text);
}

Mark& signedTile(Figure& figure, const QRectF& square, const TileCaption& caption, const Value& matrix,
                 Role role, double reach, Role negative) {
    return captionedGrid(figure.page(), caption, {square, matrix, {-reach, reach}, negative}, role);
}

} // namespace hillock
