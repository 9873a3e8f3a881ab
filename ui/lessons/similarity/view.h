#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::similarity {

LessonView view();

} // namespace hillock::similarity
