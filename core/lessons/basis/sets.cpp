#include "core/lessons/basis/basis.h"
#include "core/math/compare.h"
#include "core/math/decompose.h"
#include "core/math/walsh.h"

#include <QtMath>

#include <bit>
#include <numbers>

namespace hillock::basis {
namespace {

/// 2π · part / whole, less any whole turns, which would only cost digits.
double turn(int part, int whole) {
    return 2 * std::numbers::pi * (part % whole) / whole;
}

/// A constant, then a cosine and a sine of one cycle, of two cycles, and so on.
double fourier(int k, int j, int size) {
    const double angle = turn((k + 1) / 2 * j, size);
    return k > 0 && k % 2 == 0 ? std::sin(angle) : std::cos(angle);
}

/// k half cycles, sampled in the middle of each entry: the DCT-II.
double cosine(int k, int j, int size) {
    return std::cos(turn(k * (2 * j + 1), 4 * size));
}

/// A constant, then one up-and-down step, two of half the width, four of a quarter, and so on.
double haar(int k, int j, int size) {
    if (k == 0)
        return 1;
    const int steps = static_cast<int>(std::bit_floor(static_cast<unsigned>(k)));
    const int width = size / steps;
    return j / width != k - steps ? 0 : j % width < width / 2 ? 1 : -1;
}

} // namespace

bool needsPowerOfTwo(Family family) {
    return family == Family::Walsh || family == Family::Haar;
}

Matrix familyOf(Family family, int size) {
    const auto table = [size](double (*entry)(int, int, int)) {
        return chopped(Matrix::NullaryExpr(size, size,
                                           [=](Eigen::Index k, Eigen::Index j) { return entry(k, j, size); }),
                       1);
    };
    switch (family) {
    case Family::Walsh:
        return walshPatterns(size, WalshOrder::BitReversed);
    case Family::Fourier:
        return table(fourier);
    case Family::Cosine:
        return table(cosine);
    case Family::Haar:
        return table(haar);
    case Family::Cartesian:
    case Family::Custom:
        break;
    }
    return Matrix::Identity(size, size);
}

int vectorCount(const Inputs& in) {
    return static_cast<int>(in.basis == Family::Custom ? in.vectors.rows() : in.g.size()) +
           (in.extra ? 1 : 0);
}

Matrix setOf(const Inputs& in) {
    const int size = static_cast<int>(in.g.size());
    Matrix set = in.basis == Family::Custom ? in.vectors : familyOf(in.basis, size);
    if (in.extra) {
        set.conservativeResize(set.rows() + 1, size);
        set.bottomRows(1) = Vector::LinSpaced(size, 1, size).transpose() / size;
    }
    // A zero vector has no direction to keep, so it stays as it is.
    const auto normalise = [&](Eigen::Index k) {
        if (const Maybe<Vector> unit = unitVector(set.row(k)); unit && in.normalise)
            set.row(k) = *unit;
    };
    for (int k = 0; k < set.rows(); ++k)
        normalise(k);
    if (in.skew != 0 && set.rows() > 1) {
        const double angle = qDegreesToRadians(in.skew);
        const Vector shares = chopped(vec({std::sin(angle), std::cos(angle)}), 1);
        set.row(1) = shares[0] * set.row(0) + shares[1] * set.row(1);
        normalise(1);
    }
    return set;
}

} // namespace hillock::basis
