#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::basis {

LessonView view();

} // namespace hillock::basis
