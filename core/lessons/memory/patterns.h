#pragma once

#include "core/math/vectors.h"

// Ready-made keys and targets, a row for each. Pictures are 8 by 8, read row by row.
namespace hillock::memory {

constexpr int pictureSize = 64;

/// Stripes and checks of ±1 that are orthogonal to one another. At most `pictureSize` of them.
Matrix stripedKeys(int count);
/// The letters E, P and T in 0 and 1, which share many pixels.
Matrix letterKeys();
/// Little drawings in 0 and 1. After the sixth they come round again.
Matrix drawings(int count);
/// A picture with its lower right corner blank.
Vector withoutCorner(Vector picture);
/// Random entries of ±1, the same each time.
Matrix speckles(int count, int length);

} // namespace hillock::memory
