#include "ui/lessons/inhibition/pictures.h"

namespace hillock::inhibition {

QPolygonF alongRow(const Vector& values) {
    QPolygonF points;
    for (int i = 0; i < values.size(); ++i)
        points << QPointF(i + 1, values[i]);
    return points;
}

QPolygonF inSteps(const Vector& values) {
    QPolygonF points;
    for (const QPointF point : alongRow(values))
        points << point - QPointF(0.5, 0) << point + QPointF(0.5, 0);
    return points;
}

Axis receptorAxis(const Vector& light, bool shown) {
    return {.range = {0.5, light.size() + 0.5}, .name = Tr::tr("receptor"), .whole = true, .shown = shown};
}

Range rangeAround(const Vector& values) {
    const Range range = Range{0, 0}.including(values.minCoeff()).including(values.maxCoeff());
    if (range.span() < 1e-12)
        return {0, 1};
    return roundRange({range.min, range.at(1.12)});
}

void drawReceptorPill(Panel& panel, double y, int receptor) {
    panel.pill("receptor", {receptor + 1.0, y}, QString::number(receptor + 1), Role::Weight)
        .named(Tr::tr("The chosen receptor"))
        .tip(QString::number(receptor + 1))
        .drags({1, 0}, [last = static_cast<int>(panel.x.max)](QPointF to) {
            return Edit{{"receptor", std::clamp(qRound(to.x()), 1, last)}};
        });
}

} // namespace hillock::inhibition
