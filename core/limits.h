#pragma once

namespace hillock::limits {

constexpr int entries = 256;      ///< In a vector, and along each side of a matrix.
constexpr double size = 1e6;      ///< Of a value, either side of zero.
constexpr int draws = 10000000;   ///< Random draws in one computation.
constexpr int characters = 1000;  ///< In a formula or a name.
constexpr int pictureSide = 1024; ///< Pixels along each side of a picture, once it is read.
constexpr int megapixels = 120;   ///< In a photo that is opened.

} // namespace hillock::limits
