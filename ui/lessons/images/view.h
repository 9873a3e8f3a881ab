#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::images {

LessonView view();

} // namespace hillock::images
