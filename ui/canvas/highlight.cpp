#include "ui/canvas/highlight.h"

#include "ui/canvas/cells.h"
#include "ui/canvas/keys.h"
#include "ui/plot/geometry.h"

namespace hillock {

void paintBrushTip(Brush& brush, const Hit& hit, QPointF pointer) {
    const QRectF cell = cellRect(hit);
    const auto* bars = std::get_if<Bars>(&hit.mark->shape);
    if (bars == nullptr) {
        // Two rings, so that one shows on any colour.
        brush.roundedRect(grown(cell, 2), 3, line(Role::Text, 2));
        brush.roundedRect(cell, 1, line(Role::Ground, 1.5));
        return;
    }
    brush.rect(cell, fill(hit.mark->style.role, 0.12));
    const QLineF level = bars->sideways ? QLineF(pointer.x(), cell.top(), pointer.x(), cell.bottom())
                                        : QLineF(cell.left(), pointer.y(), cell.right(), pointer.y());
    brush.lines({level}, line(Role::Text, 2));
}

QRectF paintFocusRing(Brush& brush, const Hit& hit) {
    const bool grip = hit.mark->isGrip();
    const QRectF ring = grown(hasCellCursor(*hit.mark) ? cellRect(hit) : hit.mark->bounds, grip ? 6 : 2);
    const double radius = grip ? ring.height() : 4;
    brush.roundedRect(ring, radius, line(Role::Ground, 4));
    brush.roundedRect(ring, radius, line(Role::Text, 2));
    return ring.width() < 200 ? ring : QRectF(ring.topLeft(), QSizeF(8, 8));
}

} // namespace hillock
