#include "ui/lessons/similarity/pictures.h"

namespace hillock::similarity {
namespace {

Mark& drawKnobbed(Panel& panel, const QString& key, const Vector& tip, Role role, const Vector& other) {
    const QString symbol = coloured(role, "$*" + key + "*$");
    nameBeside(panel, asPoint(tip), asPoint(tip), asPoint(other), symbol);
    return addKnobbedArrow(panel, key + " tip", asPoint(tip), role, Tr::tr("Pattern %1").arg(symbol),
                           Tr::tr("{quiet:length} %1").arg(legible(normOf(tip))));
}

} // namespace

Panel& drawSpan(Figure& figure, const QRectF& box, const QPolygonF& points) {
    const QRectF held = QPolygonF(points + QPolygonF{QPointF()}).boundingRect();
    const double size = std::max(held.width(), held.height());
    const QRectF room = grown(held, size > 1e-200 ? 0.1 * size : 1);
    return addPlane(figure, "span", box, {.range = {room.left(), room.right()}},
                    {.range = {room.top(), room.bottom()}});
}

void drawArrowsOfBoth(Panel& panel, const Plane& plane) {
    const double step = decimalStep(panel.x.span(), 50);
    // The picture is always laid with a to the right and b above it, so a drag stops where it would flip.
    drawKnobbed(panel, "b", plane.b, Role::Input, plane.a).drags({step, step}, [plane, step](QPointF to) {
        return Edit{{"b", plane.patternAt(snap(to.x(), step), std::max(0.0, snap(to.y(), step)))}};
    });
    drawKnobbed(panel, "a", plane.a, Role::Weight, vec({0, panel.y.span()}))
        .drags({step, 0}, [plane, step](QPointF to) {
            return Edit{{"a", plane.patternAt(std::max(step, snap(to.x(), step)), 0)}};
        });
    panel.add(Dots{{QPointF()}, 5}, fill(Role::Text));
}

} // namespace hillock::similarity
