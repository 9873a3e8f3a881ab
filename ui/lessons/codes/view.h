#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::codes {

LessonView view();

} // namespace hillock::codes
