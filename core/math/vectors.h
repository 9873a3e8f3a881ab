#pragma once

#include <Eigen/Core>

#include <algorithm>
#include <initializer_list>

namespace hillock {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;

inline Vector vec(std::initializer_list<double> entries) {
    return Eigen::Map<const Vector>(entries.begin(), std::ssize(entries));
}

inline Matrix mat(std::initializer_list<std::initializer_list<double>> rows) {
    return Matrix(rows);
}

/// v cut short, or padded with `fill`, to the given size.
inline Vector resized(const Vector& v, Eigen::Index size, double fill = 0) {
    Vector result = Vector::Constant(size, fill);
    const Eigen::Index kept = std::min(size, v.size());
    result.head(kept) = v.head(kept);
    return result;
}

/// The sum of a[i]·b[i]. A sum below its own rounding error is exactly 0, as it is on paper:
/// otherwise 0.1 + 0.2 − 0.3 would count as positive, and a threshold would misfire.
double dot(const Vector& a, const Vector& b);

} // namespace hillock
