#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::state_space {

LessonView view();

} // namespace hillock::state_space
