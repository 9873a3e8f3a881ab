#pragma once

#include "core/lesson/field.h"

// Pictures as lessons use them: squares of greys from 0 (black) to 1 (white), with row 0 at the top.
namespace hillock {

namespace fields {
/// The input `image`. Presets keep it, so that they never throw a student's photo away.
Field image();
/// The input `size`: the pixels along each side of that picture.
Field imageSize();
} // namespace fields

/// The picture at size × size pixels, as a matrix. The latest one is remembered, so asking again is free.
Value pixelsOf(const Picture& picture, int size);

/// A square of `side` pixels brought to `size`, where each new pixel is the mean over the area that it
/// covers. The square is asked for one column at a time, so a huge one never has to be held as numbers.
Matrix areaAveraged(int side, int size, const std::function<Vector(int)>& column);

} // namespace hillock
