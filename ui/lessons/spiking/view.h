#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::spiking {

LessonView view();

} // namespace hillock::spiking
