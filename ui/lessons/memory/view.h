#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::memory {

LessonView view();

} // namespace hillock::memory
