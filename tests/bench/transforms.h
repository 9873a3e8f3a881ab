#pragma once

#include "core/math/vectors.h"

#include <vector>

namespace hillock::bench {

/// Times a transform of 1024 × 1024 pixels. It works on a copy, as the libraries it is compared with do.
std::vector<double> timeTransform(void (*transform)(Matrix&));

} // namespace hillock::bench
