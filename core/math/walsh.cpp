#include "core/math/walsh.h"

#include <bit>

namespace hillock {
namespace {

/// The binary digits of a number below `size`, read backwards.
int bitReversed(int number, int size) {
    int reversed = 0;
    for (int bit = 1; bit < size; bit *= 2)
        reversed = 2 * reversed + ((number & bit) != 0 ? 1 : 0);
    return reversed;
}

} // namespace

int hadamardRow(int size, WalshOrder order, int row) {
    if (order == WalshOrder::Natural)
        return row;
    const int signChanges = order == WalshOrder::Sequency ? row : bitReversed(row, size);
    const int grayCode = signChanges ^ (signChanges / 2);
    return bitReversed(grayCode, size);
}

Matrix walshPatterns(int size, WalshOrder order) {
    Matrix patterns(size, size);
    for (int row = 0; row < size; ++row) {
        // Hadamard's entry is negative where row and column share an odd number of binary ones.
        const int natural = hadamardRow(size, order, row);
        for (int column = 0; column < size; ++column)
            patterns(row, column) = std::popcount(static_cast<unsigned>(natural & column)) % 2 == 0 ? 1 : -1;
    }
    return patterns;
}

} // namespace hillock
