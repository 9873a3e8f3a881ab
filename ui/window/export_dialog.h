#pragma once

#include "ui/state/lesson_state.h"

namespace hillock {

/// Asks where to put the lesson's figure and writes it there, or says why it could not.
void askToExport(QWidget& parent, LessonState& state);

} // namespace hillock
