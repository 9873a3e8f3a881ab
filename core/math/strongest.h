#pragma once

#include "core/math/vectors.h"

namespace hillock {

/// s with all but its `keep` largest entries, by size, set to 0. Among equals the first are kept.
Matrix strongest(Matrix s, int keep);

} // namespace hillock
