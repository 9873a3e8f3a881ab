#include "core/math/compare.h"

#include "core/math/binary_scale.h"
#include "core/tr.h"

#include <QtMath>

#include <cmath>
#include <limits>

namespace hillock {
namespace {

/// v with its largest entry between 1 and 2 in size.
Vector nearOne(const Vector& v) {
    return timesTwoToThe(-binaryScaleOf(v), v);
}

Undefined noDirection() {
    return {Tr::tr("A vector of length 0 has no direction.")};
}

bool isStraightAngle(double degrees) {
    return degrees == 0 || degrees == 180;
}

} // namespace

double normOf(const Vector& v, double p) {
    if (v.isZero(0))
        return 0;
    if (p == 1)
        return v.lpNorm<1>();
    if (p == 2)
        return std::scalbn(nearOne(v).norm(), binaryScaleOf(v));
    const double largest = v.cwiseAbs().maxCoeff();
    double sum = 0;
    for (const double entry : v)
        sum += std::pow(std::abs(entry) / largest, p);
    return largest * std::pow(sum, 1 / p);
}

Maybe<Vector> unitVector(const Vector& v) {
    if (v.isZero(0))
        return noDirection();
    return nearOne(v).normalized();
}

Maybe<double> cosineBetween(const Vector& a, const Vector& b) {
    const Maybe<double> angle = angleBetween(a, b);
    if (!angle)
        return angle;
    if (isStraightAngle(*angle))
        return *angle == 0 ? 1 : -1;
    const Vector u = nearOne(a);
    const Vector v = nearOne(b);
    return std::clamp(dot(u, v) / std::sqrt(dot(u, u) * dot(v, v)), -1.0, 1.0);
}

Maybe<double> angleBetween(const Vector& a, const Vector& b) {
    const Maybe<Vector> u = unitVector(a);
    const Maybe<Vector> v = unitVector(b);
    if (!u || !v)
        return noDirection();
    if (dot(nearOne(a), nearOne(b)) == 0)
        return 90;
    // Kahan's formula, from the diagonals of the rhombus on u and v; acos loses half the digits near 0 and
    // 180. A diagonal as short as the rounding of typed decimals counts as 0.
    const auto diagonal = [](const Vector& d) {
        return d.norm() < 8 * std::numeric_limits<double>::epsilon() ? 0 : d.norm();
    };
    return qRadiansToDegrees(2 * std::atan2(diagonal(*u - *v), diagonal(*u + *v)));
}

double cosDegrees(double degrees) {
    return std::sin(qDegreesToRadians(90 - std::abs(std::remainder(degrees, 360))));
}

double sinDegrees(double degrees) {
    return cosDegrees(degrees - 90);
}

Maybe<double> lengthAlong(const Vector& x, const Vector& w) {
    if (w.isZero(0))
        return noDirection();
    const Vector along = nearOne(w);
    return std::scalbn(dot(nearOne(x), along) / along.norm(), binaryScaleOf(x));
}

Maybe<Vector> projectionOnto(const Vector& x, const Vector& w) {
    if (w.isZero(0))
        return noDirection();
    if (const Maybe<double> angle = angleBetween(x, w); !angle || isStraightAngle(*angle))
        return x;
    const Vector along = nearOne(w);
    return timesTwoToThe(binaryScaleOf(x), dot(nearOne(x), along) / dot(along, along) * along);
}

} // namespace hillock
