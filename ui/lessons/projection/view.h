#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::projection {

LessonView view();

} // namespace hillock::projection
