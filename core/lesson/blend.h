#pragma once

#include "core/lesson/lesson.h"

namespace hillock {

/// The inputs `share` of the way from one scene to another. Whatever has no values between is as in `to`.
/// None if the lesson would refuse them.
std::optional<Values> blend(const Lesson& lesson, const Values& from, const Values& to, double share);

} // namespace hillock
