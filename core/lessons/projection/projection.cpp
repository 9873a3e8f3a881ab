#include "core/lessons/projection/projection.h"

#include "core/math/compare.h"

namespace hillock::projection {
namespace {

/// v turned anticlockwise by a right angle.
Vector leftOf(const Vector& v) {
    return vec({-v[1], v[0]});
}

/// The unit vector along v or, where there is none, along the first axis.
Vector headingOf(const Vector& v) {
    const Maybe<Vector> unit = unitVector(v);
    return unit ? *unit : vec({1, 0});
}

/// The unit vector that many degrees anticlockwise from `from`.
Vector turnedFrom(const Vector& from, double degrees) {
    const Vector heading = headingOf(from);
    return cosDegrees(degrees) * heading + sinDegrees(degrees) * leftOf(heading);
}

Maybe<double> turnBetween(const Vector& from, const Vector& to) {
    const Maybe<double> angle = angleBetween(from, to);
    return angle && *angle > 0 && *angle < 180 && *lengthAlong(to, leftOf(from)) < 0 ? -*angle : angle;
}

Vector snapped(const Vector& v, double step) {
    return vec({snap(v[0], step), snap(v[1], step)});
}

} // namespace

Vector turnedTo(const Inputs& in, double degrees) {
    return normOf(in.x) * turnedFrom(in.w, degrees);
}

Vector slidTo(const Inputs& in, double across) {
    const Vector heading = headingOf(in.w);
    return *projectionOnto(in.x, heading) + across * leftOf(heading);
}

double responseAt(const Results& out, double degrees) {
    return out.peak * cosDegrees(degrees);
}

double turningStep(const Inputs& in) {
    return in.snapToGrid ? 15 : 1;
}

Vector draggedX(const Inputs& in, const Vector& to, double step) {
    // A length of 0 is not held, or x could never leave the origin.
    if (!in.holdLength || in.x.isZero(0))
        return snapped(to, step);
    // Steps count from w, so that the peak and the right angle can be hit exactly.
    const Maybe<double> turn = turnBetween(headingOf(in.w), to);
    return turn ? turnedTo(in, snap(*turn, turningStep(in))) : in.x;
}

Vector draggedW(const Inputs& in, const Vector& to, double step) {
    if (!in.unitW)
        return snapped(to, step);
    const Vector firstAxis = vec({1, 0});
    const Maybe<double> turn = turnBetween(firstAxis, to);
    return turn ? turnedFrom(firstAxis, snap(*turn, turningStep(in))) : in.w;
}

Results compute(const Inputs& in) {
    const Vector& x = in.x;
    const Vector w = in.unitW ? headingOf(in.w) : in.w;
    const Maybe<Vector> z = projectionOnto(x, w);
    return {.w = w,
            .dot = dot(w, x),
            .lengthX = normOf(x),
            .lengthW = normOf(w),
            .peak = normOf(w) * normOf(x),
            .distance = normOf(x - w),
            .z = z,
            .zMinusX = z ? Maybe<Vector>(*z - x) : z,
            .signedLength = lengthAlong(x, w),
            .across = lengthAlong(x, leftOf(w)),
            .cosine = cosineBetween(x, w),
            .angle = angleBetween(x, w),
            .turn = turnBetween(w, x)};
}

} // namespace hillock::projection
