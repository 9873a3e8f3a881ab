#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock {

/// Every lesson in core has one.
const LessonView& viewOf(const Lesson& lesson);

} // namespace hillock
