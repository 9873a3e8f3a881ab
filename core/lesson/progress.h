#pragma once

#include <functional>

namespace hillock {

/// A long computation calls this now and then with the share that is done, from 0 to 1.
/// The call throws when nobody wants the result any more, which ends the computation.
using Progress = std::function<void(double)>;

inline void ignoreProgress(double) {}

} // namespace hillock
