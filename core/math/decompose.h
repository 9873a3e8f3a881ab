#pragma once

#include "core/math/vectors.h"

#include <memory>

namespace hillock {

/// What one complete orthogonal decomposition tells of a matrix A.
/// A direction that A shrinks to its own rounding error counts as lost, so A's scale makes no difference,
/// and rows that are dependent on paper, such as (0.1, 0.3) and (0.3, 0.9), are dependent here.
class Decomposition {
public:
    /// A needs at least one row and one column.
    explicit Decomposition(const Matrix& a);

    /// How many rows are independent, and so how many columns.
    int rank() const;
    /// Orthonormal rows that span every x with A x = 0. There are none at full column rank.
    /// The first entry of each that is not 0 is positive.
    Matrix nullSpace() const;
    /// A⁺. Of all the x that bring A x nearest to y, A⁺ y is the shortest. It is the inverse, if there is
    /// one.
    Matrix pseudoInverse() const;

private:
    struct Factors; // Keeps Eigen's slow headers out of this one.
    std::shared_ptr<const Factors> m_factors;
};

/// With 0 for each entry that is mere rounding error beside numbers of size `scale`.
Matrix chopped(const Matrix& numbers, double scale);

} // namespace hillock
