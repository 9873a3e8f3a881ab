#pragma once

#include "core/lesson/lesson.h"

namespace hillock {

/// In the order of the lecture.
const std::vector<Lesson>& lessons();

/// Throws BadInput, with the ids that exist, for one that does not.
const Lesson& findLesson(QAnyStringView id);

} // namespace hillock
