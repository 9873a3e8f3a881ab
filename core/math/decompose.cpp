#include "core/math/decompose.h"

#include <Eigen/QR>

#include <cmath>
#include <limits>

namespace hillock {
namespace {

/// A times 2^exponent, which is exact.
Matrix timesPowerOfTwo(const Matrix& a, int exponent) {
    // In two steps, since the whole factor may be too large for a double.
    return a * std::ldexp(1.0, exponent / 2) * std::ldexp(1.0, exponent - exponent / 2);
}

/// The most that A stretches a vector, closely enough for a tolerance: a few rounds of the power method.
double largestStretch(const Matrix& a) {
    Eigen::Index longest = 0;
    a.colwise().squaredNorm().maxCoeff(&longest);
    Vector image = a.col(longest);
    for (int round = 0; round < 3; ++round) {
        const Vector x = (a.transpose() * image).normalized();
        image = a * x;
    }
    return image.norm();
}

} // namespace

struct Decomposition::Factors {
    Eigen::CompleteOrthogonalDecomposition<Matrix>
        scaled; ///< Of A / 2^exponent, whose squares cannot vanish.
    int exponent = 0;
};

Decomposition::Decomposition(const Matrix& a) {
    const auto factors = std::make_shared<Factors>();
    std::frexp(a.cwiseAbs().maxCoeff(), &factors->exponent);
    const Matrix scaled = timesPowerOfTwo(a, -factors->exponent);
    // NumPy's tolerance for singular values, widened because a pivot overestimates a small singular value.
    const double tolerance = 1.5 * std::numeric_limits<double>::epsilon() *
                             static_cast<double>(std::max(a.rows(), a.cols())) * largestStretch(scaled);
    // Eigen wants it as a share of the first pivot, which is the length of the longest column.
    if (tolerance > 0)
        factors->scaled.setThreshold(tolerance / scaled.colwise().norm().maxCoeff());
    factors->scaled.compute(scaled);
    m_factors = factors;
}

int Decomposition::rank() const {
    return static_cast<int>(m_factors->scaled.rank());
}

Matrix Decomposition::nullSpace() const {
    const auto& factors = m_factors->scaled;
    const Eigen::Index columns = factors.cols();
    if (rank() == columns)
        return Matrix(0, columns);
    // A P = Q T Z, where T is 0 past its first `rank` columns: A loses the remaining rows of Z Pᵀ.
    const Matrix lost = factors.matrixZ().bottomRows(columns - rank());
    Matrix rows = chopped(lost * factors.colsPermutation().transpose(), 0.1);
    for (auto row : rows.rowwise())
        if (*std::find_if(row.begin(), row.end(), [](double entry) { return entry != 0; }) < 0)
            row = 0 - row.array(); // Unlike −row, this makes no −0.
    return rows;
}

Matrix Decomposition::pseudoInverse() const {
    return timesPowerOfTwo(m_factors->scaled.pseudoInverse(), -m_factors->exponent);
}

Matrix chopped(const Matrix& numbers, double scale) {
    constexpr double roundingError = 1e-14;
    return (numbers.array().abs() <= roundingError * scale).select(0, numbers);
}

} // namespace hillock
