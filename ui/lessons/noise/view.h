#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::noise {

LessonView view();

} // namespace hillock::noise
