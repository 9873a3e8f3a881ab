#include "ui/plot/plane.h"

#include "core/text/format.h"
#include "core/text/legible.h"
#include "core/tr.h"
#include "ui/plot/axis_marks.h"
#include "ui/plot/geometry.h"

#include <QtMath>

namespace hillock {
namespace {

/// The data units in one page unit.
double grainOf(const Panel& plane) {
    return plane.x.span() / plane.box.width();
}

QPointF pointAtAngle(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// A direction in a plane, as a label's side on the page.
QPointF sideTowards(QPointF direction) {
    return {direction.x(), -direction.y()};
}

QPolygonF arcOf(double radius, double from, double sweep) {
    const int pieces = std::max(1, qRound(std::abs(qRadiansToDegrees(sweep)) / 3));
    QPolygonF points;
    for (int i = 0; i <= pieces; ++i)
        points << radius * pointAtAngle(from + sweep * i / pieces);
    return points;
}

} // namespace

Panel& addPlane(Figure& figure, const QString& id, const QRectF& box, Axis x, Axis y) {
    const double grain = std::max(x.range.span() / box.width(), y.range.span() / box.height());
    const auto widened = [grain](Range range, double length) {
        return Range{range.at(0.5) - grain * length / 2, range.at(0.5) + grain * length / 2};
    };
    const Panel& grid = figure.plot(
        id + " grid", box, {.range = widened(x.range, box.width()), .grid = true, .shown = false},
        {.range = widened(y.range, box.height()), .grid = true, .shown = false}, Figure::Axes::ThroughOrigin);
    // A number at every second line of the grid leaves room for the arrows.
    const auto number = [&](Axis& axis, Range range, double length) {
        axis.range = range;
        for (const Tick& tick : roundTicks(range, length, crossedTickSpacing))
            if (std::lround(tick.at / gridStep(grid)) % 2 == 0)
                axis.ticks.push_back({tick.at, std::abs(tick.at) < 1e4 ? brief(tick.at) : tick.label});
    };
    number(x, grid.x, box.width());
    number(y, grid.y, box.height());
    return figure.plot(id, box, x, y, Figure::Axes::ThroughOrigin);
}

double gridStep(const Panel& plane) {
    return roundStep(crossedTickSpacing * grainOf(plane));
}

QPolygonF circleOf(double radius, double degrees) {
    return arcOf(radius, 0, qDegreesToRadians(degrees));
}

Mark& addUnitCircle(Panel& plane, Role role) {
    return plane.add(Curve{circleOf(1)}, line(role, 1.3).faint(0.8))
        .known("unit circle")
        .named(Tr::tr("The unit circle"))
        .tip(Tr::tr("Every arrow of length 1 ends here."));
}

Curve lineThrough(const Panel& plane, QPointF point, QPointF direction) {
    const QPointF reach = unit(direction) * (plane.x.span() + plane.y.span());
    return {{point - reach, point + reach}};
}

Mark& addKnobbedArrow(Panel& plane, const QString& id, QPointF to, Role role, const QString& name,
                      const QString& tip) {
    // The point stops at the rim of the knob, which would otherwise hide it.
    const QPointF rim = unit(to) * std::min(knobRadius * grainOf(plane), lengthOf(to));
    plane.add(Arrow{{}, to - rim}, line(role, 4.5)).known(id + " arrow").named(name).tip(tip);
    return plane.knob(id, to, role).named(name).tip(tip);
}

Mark& addBroadArrow(Panel& plane, QPointF to, Role role) {
    const double head = std::min(30 * grainOf(plane), 0.7 * lengthOf(to));
    const QPointF forward = unit(to) * head;
    const QPointF wing = 0.55 * QPointF(-forward.y(), forward.x());
    const QPointF shaft = 0.42 * wing;
    const QPointF neck = to - forward;
    return plane.add(Area{{shaft, neck + shaft, neck + wing, to, neck - wing, neck - shaft, -shaft}},
                     fill(role, 0.25).opaque().outlined(1.8));
}

void nameBeside(Panel& plane, QPointF at, QPointF direction, QPointF shunned, const QString& markup) {
    QPointF away = direction.isNull() ? QPointF(0, 1) : unit({-direction.y(), direction.x()});
    if (QPointF::dotProduct(away, unit(shunned - at)) > 1e-9)
        away = -away;
    plane.label(at, markup, {.size = type::large + 2, .side = sideTowards(away), .gap = 15, .avoid = true});
}

void addAngle(Panel& plane, QPointF a, QPointF b, double degrees) {
    const double radius = std::clamp(0.6 * std::min(lengthOf(a), lengthOf(b)) / grainOf(plane), 26.0, 62.0);
    const double from = std::atan2(a.y(), a.x());
    const double sweep = std::remainder(std::atan2(b.y(), b.x()) - from, qDegreesToRadians(360.0));
    if (degrees == 90) {
        addRightAngle(plane, {}, a, b);
    } else if (degrees > 0) {
        const QPolygonF arc = arcOf(radius * grainOf(plane), from, sweep);
        plane.add(Area{QPolygonF(arc) << QPointF()}, fill(Role::Text, 0.08))
            .known("angle")
            .named(Tr::tr("The angle $θ$"))
            .tip(inDegrees(degrees));
        plane.add(Curve{arc}, line(Role::Text, 1.4));
    }
    const QPointF middle = pointAtAngle(from + sweep / 2);
    // The number sits where the angle is wide enough for it. Beside a narrow one it finds its own place.
    const bool narrow = degrees < 28;
    const double reach =
        narrow ? radius : std::max(degrees == 90 ? 50 : radius + 27, 29 / std::sin(std::abs(sweep) / 2));
    plane.label(
        middle * reach * grainOf(plane), inDegrees(degrees),
        {.size = 16, .side = narrow ? sideTowards(middle) : side::centre, .avoid = narrow, .optional = true});
    if (!narrow && degrees != 90 && radius > 55)
        plane.label(middle * (radius - 13) * grainOf(plane), "$θ$",
                    {.size = type::heading, .optional = true});
}

void addRightAngle(Panel& plane, QPointF corner, QPointF one, QPointF other, double size) {
    const QPointF u = unit(one) * size * grainOf(plane);
    const QPointF v = unit(other) * size * grainOf(plane);
    plane.add(Curve{{corner + u, corner + u + v, corner + v}}, line(Role::Text, 1.4))
        .known("right angle")
        .named(Tr::tr("A right angle"))
        .tip(inDegrees(90));
}

} // namespace hillock
