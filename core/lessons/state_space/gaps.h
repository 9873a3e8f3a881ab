#pragma once

#include "core/lessons/state_space/state_space.h"

namespace hillock::state_space {

/// The trace of f, whose values at evenly spaced `times` are `rates`. Samples alone would join the two
/// sides of a pole or a jump, so f is examined between them wherever they look suspicious.
Trace traceWithGaps(const std::function<double(double)>& f, const Vector& times, const Vector& rates);

/// The span of the rates that exist, and 0.
Range rangeOf(const Vector& rates);

} // namespace hillock::state_space
