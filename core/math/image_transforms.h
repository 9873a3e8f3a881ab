#pragma once

#include "core/math/vectors.h"

// Fast orthonormal transforms of a square picture whose side is a power of two, from 8 up. Each works in
// place, in time proportional to n² log n or less, where multiplying by the basis matrix would take n⁴.
namespace hillock {

/// Into Walsh patterns in natural (Hadamard) order. It is its own inverse.
void walshTransform(Matrix& picture);

/// Into Haar wavelets, as a pyramid: the finest details fill three quarters of the square, the next finest
/// three quarters of the top left quarter, and so on.
void haarTransform(Matrix& picture);
void inverseHaarTransform(Matrix& spectrum);

/// Into cosines, as SciPy's dctn(norm="ortho"). Safe on any thread.
void cosineTransform(Matrix& picture);
void inverseCosineTransform(Matrix& spectrum);

} // namespace hillock
