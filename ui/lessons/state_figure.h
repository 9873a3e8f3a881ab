#pragma once

#include "ui/plot/figure.h"
#include "ui/state/lesson_state.h"

namespace hillock {

/// Describes a lesson as it stands in the window: its view's figure, with any pinned ghost.
void describeState(Figure& figure, LessonState& state);

} // namespace hillock
