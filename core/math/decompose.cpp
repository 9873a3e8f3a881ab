#include "core/math/decompose.h"

#include "core/math/binary_scale.h"

#include <Eigen/QR>

#include <cmath>
#include <limits>

namespace hillock {
namespace {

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

/// A / 2^exponent = Q R Pᵀ, where only the first `rank` rows of R count. The scaling keeps squares from
/// vanishing.
struct Decomposition::Factors {
    int exponent;
    Matrix scaled;
    double stretch = largestStretch(scaled);
    Eigen::ColPivHouseholderQR<Eigen::Ref<Matrix>> pivoted{scaled}; ///< Overwrites `scaled`, to save a copy.

    /// Completes the decomposition by writing those rows as (Z T)ᵀ. The rank alone does not need this.
    Eigen::HouseholderQR<Matrix> completion() const {
        const Matrix rows = pivoted.matrixR().topRows(pivoted.rank()).triangularView<Eigen::Upper>();
        return Eigen::HouseholderQR<Matrix>(Matrix(rows.transpose()));
    }
};

Decomposition::Decomposition(const Matrix& a) {
    const int exponent = binaryScaleOf(a);
    const auto factors = std::make_shared<Factors>(exponent, timesTwoToThe(-exponent, a));
    // NumPy's tolerance for singular values, widened because a pivot overestimates a small singular value.
    const double tolerance = 1.5 * std::numeric_limits<double>::epsilon() *
                             static_cast<double>(std::max(a.rows(), a.cols())) * factors->stretch;
    if (tolerance > 0)
        factors->pivoted.setThreshold(tolerance / factors->pivoted.maxPivot());
    m_factors = factors;
}

int Decomposition::rank() const {
    return static_cast<int>(m_factors->pivoted.rank());
}

Matrix Decomposition::nullSpace() const {
    const auto& pivoted = m_factors->pivoted;
    const Eigen::Index columns = pivoted.cols();
    if (rank() == columns)
        return Matrix(0, columns);
    // The first `rank` columns of P Z span A's rows, so the others are perpendicular to them.
    Matrix lost = Matrix::Identity(columns, columns).rightCols(columns - rank());
    if (rank() > 0)
        lost.applyOnTheLeft(m_factors->completion().householderQ());
    Matrix rows = chopped((pivoted.colsPermutation() * lost).transpose(), 0.1);
    for (auto row : rows.rowwise())
        if (*std::ranges::find_if(row, [](double entry) { return entry != 0; }) < 0)
            row = 0 - row.array(); // Unlike −row, this makes no −0.
    return rows;
}

Matrix Decomposition::pseudoInverse() const {
    const auto& pivoted = m_factors->pivoted;
    Matrix inverse = Matrix::Zero(pivoted.cols(), pivoted.rows());
    if (rank() == 0)
        return inverse;
    // A = Q Tᵀ Zᵀ Pᵀ, so A⁺ = P Z T⁻ᵀ Qᵀ: each factor undone, in the opposite order.
    Matrix q = Matrix::Identity(pivoted.rows(), rank());
    q.applyOnTheLeft(pivoted.householderQ());
    const Eigen::HouseholderQR<Matrix> completion = m_factors->completion();
    inverse.topRows(rank()) =
        completion.matrixQR().topRows(rank()).transpose().triangularView<Eigen::Lower>().solve(q.transpose());
    inverse.applyOnTheLeft(completion.householderQ());
    return timesTwoToThe(-m_factors->exponent, pivoted.colsPermutation() * inverse);
}

Matrix chopped(const Matrix& numbers, double scale) {
    constexpr double roundingError = 1e-14;
    return (numbers.array().abs() <= roundingError * scale).select(0, numbers);
}

} // namespace hillock
