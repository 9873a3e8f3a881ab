#include "core/math/compare.h"
#include "ui/lessons/projection/pictures.h"
#include "ui/plot/plane.h"

namespace hillock::projection {
namespace {

QString arrowTip(const Vector& v) {
    return Tr::tr("%1\n{quiet:length} %2").arg(legibleTuple(v), legible(normOf(v)));
}

void drawCircles(Panel& plane, const Inputs& in, const Results& out, bool turning) {
    addUnitCircle(plane, in.unitW ? Role::Weight : Role::Axis);
    if (plane.x.max < 8)
        plane.label({0.6, -0.8}, Tr::tr("unit circle"),
                    {.role = Role::Quiet,
                     .size = type::small,
                     .side = side::belowRight,
                     .gap = 2,
                     .avoid = true,
                     .optional = true});
    if (turning)
        plane.add(Curve{circleOf(out.lengthX)}, line(Role::Input, 1.4).faint(0.6))
            .named(Tr::tr("The path of {input:$*x*$}"))
            .tip(Tr::tr("Its length is held at %1.").arg(legible(out.lengthX)));
}

/// The line along w, the line of equal response across it, and the two parts of x that run along them.
void drawShadow(Panel& plane, const Inputs& in, const Results& out) {
    const QPointF x = asPoint(in.x);
    const QPointF z = asPoint(*out.z);
    const QPointF along = asPoint(*unitVector(out.w));
    const QPointF across = QPointF(-along.y(), along.x()) * (*out.across < 0 ? -1 : 1);
    const QPointF outwards = *out.signedLength < 0 ? -along : along;

    plane.add(lineThrough(plane, {}, along), line(Role::Weight, 1).faint(0.6).dashed())
        .named(Tr::tr("The line along {weight:$*w*$}"))
        .tip(Tr::tr("The neuron sees only how far an input reaches along this line."));
    if (in.levelLine)
        plane.add(lineThrough(plane, z, across), line(Role::Output, 1).faint(0.6).dashed())
            .known("same response")
            .named(Tr::tr("Same response"))
            .tip(Tr::tr("Every input that ends on this line gives %1.").arg(legible(out.dot)));

    addBroadArrow(plane, z, Role::Output)
        .known("z")
        .named(Tr::tr("The projection {output:$*z*$}"))
        .tip(arrowTip(*out.z));
    nameBeside(plane, z - outwards * 0.03 * plane.x.span(), along, z + across,
               out.z->isZero(0) ? "{output:$*z* = 0$}" : "{output:$*z*$}");
    if (out.zMinusX->isZero(0))
        return;
    const QString difference = "${output:*z*} − {input:*x*}$";
    plane.add(Arrow{x, z}, line(Role::Quiet, 2))
        .known("z_minus_x")
        .named(Tr::tr("%1, which the neuron misses").arg(difference))
        .tip(arrowTip(*out.zMinusX));
    if (!z.isNull())
        addRightAngle(plane, z, outwards, across);
    if (lengthOf(z - x) > 0.08 * plane.x.span())
        nameBeside(plane, (x + z) / 2, across, z - outwards, difference);

    const QPointF free = z - across * 0.3 * plane.x.span();
    if (in.levelLine && plane.box.contains(plane.toPage(free)))
        plane.label(free, Tr::tr("same\nresponse"),
                    {.role = Role::Output,
                     .size = type::small,
                     .side = {-outwards.x(), outwards.y()},
                     .gap = 4,
                     .avoid = true,
                     .optional = true});
}

/// x or w, as the picture treats them.
struct Draggable {
    QString key;
    QString name;
    Role role;
    Vector value;
    bool isHeld;
    Vector (*dragged)(const Inputs&, const Vector& to, double step);
};

void drawDraggable(Panel& plane, const Inputs& in, const Draggable& arrow, const Vector& other) {
    const QPointF tip = asPoint(arrow.value);
    const QString symbol = coloured(arrow.role, "$*" + arrow.key + "*$");
    const QString name = arrow.name + ' ' + symbol;

    const double step = in.snapToGrid ? gridStep(plane) : decimalStep(plane.x.span(), 200);
    // On a circle, a key must push far enough to reach the next turning step.
    const double keyStep = arrow.isHeld && !arrow.value.isZero(0)
                               ? normOf(arrow.value) * (in.snapToGrid ? 0.3 : 0.06)
                           : in.snapToGrid ? step
                                           : 5 * step;
    addKnobbedArrow(plane, arrow.key, tip, arrow.role, name, arrowTip(arrow.value))
        .drags({keyStep, keyStep}, [in, arrow, step](QPointF to) {
            return Edit{{arrow.key, arrow.dragged(in, asVector(to), step)}};
        });
    nameBeside(plane, tip, tip, asPoint(other), symbol);
}

} // namespace

void drawArrows(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    // While x can only turn, its whole circle is in view. Otherwise the negative side is cut down to what
    // the arrows need, which leaves them larger.
    const bool turning = in.holdLength || figure.pointedAt("turn");
    const double reach = symmetricRange(1.08 * std::max(out.lengthX, out.lengthW), 2.2).max;
    const auto range = [&](int i) {
        const double lowest = std::min({in.x[i], out.w[i], out.z ? (*out.z)[i] : 0}) - 0.12 * reach;
        return Range{turning ? -reach : std::clamp(lowest, -reach, -0.52 * reach), reach};
    };
    Panel& plane = addPlane(figure, "plane", box, {.range = range(0), .name = Tr::tr("input 1")},
                            {.range = range(1), .name = Tr::tr("input 2")});
    drawCircles(plane, in, out, turning);
    if (out.angle)
        addAngle(plane, asPoint(out.w), asPoint(in.x), *out.angle);
    if (out.z)
        drawShadow(plane, in, out);
    drawDraggable(plane, in, {"x", Tr::tr("The input"), Role::Input, in.x, in.holdLength, draggedX}, out.w);
    drawDraggable(plane, in, {"w", Tr::tr("The weights"), Role::Weight, out.w, in.unitW, draggedW}, in.x);
    plane.add(Dots{{QPointF()}, 6}, fill(Role::Text));
}

} // namespace hillock::projection
