#pragma once

#include "core/math/vectors.h"
#include "core/maybe.h"

// Lengths, angles and projections of vectors of one size. Entries are rescaled before they are squared,
// so nothing overflows or underflows on the way. What needs a direction is undefined for a zero vector.
namespace hillock {

/// The p-norm (Σ |v[i]|^p)^(1/p), for p ≥ 1. With p = 2 it is the usual, Euclidean length.
double normOf(const Vector& v, double p = 2);
/// v / |v|.
Maybe<Vector> unitVector(const Vector& v);

/// a·b / (|a| |b|): exactly ±1 for parallel vectors, and exactly 0 at a right angle.
Maybe<double> cosineBetween(const Vector& a, const Vector& b);
/// In degrees: exactly 0 or 180 for parallel vectors, and exactly 90 at a right angle.
Maybe<double> angleBetween(const Vector& a, const Vector& b);

/// Exactly 0 at multiples of a right angle, where std::cos and std::sin give 6e-17.
double cosDegrees(double degrees);
double sinDegrees(double degrees);

/// x·w / |w|: how far x reaches along w.
Maybe<double> lengthAlong(const Vector& x, const Vector& w);
/// (x·w / w·w) w: the part of x that lies along w. It is exactly x if the two are parallel.
Maybe<Vector> projectionOnto(const Vector& x, const Vector& w);

} // namespace hillock
