#include "core/lessons/similarity/similarity.h"

#include "core/math/compare.h"
#include "core/tr.h"

namespace hillock::similarity {
namespace {

/// Taking off the first entry first leaves a constant pattern at exactly 0, whatever its mean rounds to.
Vector centred(const Vector& v) {
    const Vector shifted = v.array() - v[0];
    return shifted.array() - shifted.mean();
}

/// The unit vector at right angles to the unit vector u, on the side of v, which must not be parallel to u.
Vector squareTo(const Vector& u, Vector v) {
    // The second pass removes what rounding left of u, which matters when v is almost parallel to it.
    for (int pass = 0; pass < 2; ++pass)
        v = (v - u.dot(v) * u).normalized();
    return v;
}

} // namespace

Maybe<double> correlationDistance(const Vector& a, const Vector& b) {
    const Maybe<double> r = cosineBetween(centred(a), centred(b));
    if (!r)
        return Undefined{Tr::tr("A pattern whose entries are all equal has no correlation.")};
    return 1 - *r;
}

Maybe<Matrix> gramSchmidt(const Vector& a, const Vector& b) {
    const Maybe<double> angle = angleBetween(a, b);
    if (!angle)
        return Undefined{angle.reason()};
    if (*angle == 0 || *angle == 180)
        return Undefined{Tr::tr("a and b lie on one line, so there is no second direction.")};
    const Vector first = *unitVector(a);
    Matrix rows(2, a.size());
    rows.row(0) = first;
    rows.row(1) = squareTo(first, *unitVector(b));
    return rows;
}

Vector Plane::patternAt(double x, double y) const {
    const Vector pattern = x * along + y * across;
    return (pattern.array().abs() < 1e-14 * std::hypot(x, y)).select(0, pattern);
}

Plane planeOf(const Vector& a, const Vector& b, const Vector& towards) {
    const Maybe<Vector> heading = unitVector(a.isZero(0) ? b : a);
    Plane plane{.along = heading ? *heading : Vector::Unit(a.size(), 0), .across = Vector::Zero(a.size())};
    plane.a = vec({normOf(a), 0});
    plane.b = vec({*lengthAlong(b, plane.along), 0});
    if (const Maybe<Matrix> rows = gramSchmidt(a, b)) {
        plane.across = rows->row(1);
        plane.b[1] = *lengthAlong(b, plane.across);
    } else if (towards.size() == a.size() && gramSchmidt(plane.along, towards)) {
        plane.across = squareTo(plane.along, *unitVector(towards));
    } else if (a.size() > 1) {
        Eigen::Index weakest = 0;
        plane.along.cwiseAbs().minCoeff(&weakest);
        plane.across = squareTo(plane.along, Vector::Unit(a.size(), weakest));
    }
    return plane;
}

Vector turnedB(const Vector& a, const Vector& b, double degrees, const Vector& towards) {
    return normOf(b) * planeOf(a, b, towards).patternAt(cosDegrees(degrees), sinDegrees(degrees));
}

Vector onUnitBall(const Vector& direction, double p) {
    return direction / normOf(direction, p);
}

double pThrough(double corner) {
    return -1 / std::log2(corner); // From 2 · corner^p = 1.
}

Results compute(const Inputs& in) {
    const Vector& a = in.a;
    const Vector& b = in.b;
    const Maybe<Vector> shadow = projectionOnto(b, a);
    const Contest contest = rankCandidates(in);
    return {.sum = a + b,
            .scaled = in.scale * a,
            .products = a.cwiseProduct(b),
            .dot = dot(a, b),
            .normA = normOf(a, in.p),
            .normB = normOf(b, in.p),
            .distance = normOf(a - b),
            .unitA = unitVector(a),
            .cosine = cosineBetween(a, b),
            .angle = angleBetween(a, b),
            .correlationDistance = correlationDistance(a, b),
            .shadow = shadow,
            .remainder = shadow ? Maybe<Vector>(b - *shadow) : shadow,
            .orthonormal = gramSchmidt(a, b),
            .plane = planeOf(a, b, in.towards),
            .contest = contest,
            .dots = scoresOf(contest.byDot),
            .cosines = scoresOf(contest.byCosine),
            .distances = scoresOf(contest.byDistance),
            .bestDot = winnerOf(contest.byDot),
            .bestCosine = winnerOf(contest.byCosine),
            .bestDistance = winnerOf(contest.byDistance)};
}

} // namespace hillock::similarity
