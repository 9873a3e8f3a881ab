#pragma once

#include <Eigen/Core>

#include <cmath>

// Scaling by a power of two rounds nothing, and keeps the squares of tiny or huge numbers in range.
namespace hillock {

/// The power of two that is nearest below the largest entry.
template <class Numbers>
int binaryScaleOf(const Eigen::MatrixBase<Numbers>& a) {
    return a.isZero(0) ? 0 : std::ilogb(a.cwiseAbs().maxCoeff());
}

template <class Numbers>
Numbers::PlainObject timesTwoToThe(int power, const Eigen::MatrixBase<Numbers>& a) {
    // In two steps, since the whole factor may be too large for a double.
    return a * std::ldexp(1.0, power / 2) * std::ldexp(1.0, power - power / 2);
}

} // namespace hillock
