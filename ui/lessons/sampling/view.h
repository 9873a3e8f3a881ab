#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::sampling {

LessonView view();

} // namespace hillock::sampling
