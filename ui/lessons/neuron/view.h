#pragma once

#include "ui/lessons/lesson_view.h"

namespace hillock::neuron {

LessonView view();

} // namespace hillock::neuron
