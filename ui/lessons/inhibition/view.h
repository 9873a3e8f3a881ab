#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::inhibition {

LessonView view();

} // namespace hillock::inhibition
