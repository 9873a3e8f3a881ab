#pragma once

#include "core/math/vectors.h"

namespace hillock {

/// Three ways to list the same patterns. Counting rows from 0:
enum class WalshOrder {
    Sequency,    ///< Row k changes sign k times.
    Natural,     ///< Hadamard's matrix, made by doubling: (H H; H −H).
    BitReversed, ///< The lecture's: row k has bit-reverse(k) sign changes, so 0, 4, 2, 6, 1, 5, 3, 7.
};

/// The row of Hadamard's matrix that is row `row` in that order. `size` is a power of two.
int hadamardRow(int size, WalshOrder order, int row);

/// The Walsh patterns as rows of +1 and −1: orthogonal, each √size long. `size` is a power of two.
Matrix walshPatterns(int size, WalshOrder order);

} // namespace hillock
