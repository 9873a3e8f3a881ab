#pragma once

namespace hillock {

/// Whether figures glide to an answer, or jump. The user can switch it off.
inline bool figuresGlide = true;

} // namespace hillock
