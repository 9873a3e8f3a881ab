#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::network {

LessonView view();

} // namespace hillock::network
