#pragma once

#include "ui/state/lesson_state.h"

namespace hillock {

/// Asks where to put the lesson's figure, in what form and how large, and writes it or says why it could not.
void askToExport(QWidget& parent, LessonState& state);

/// Puts the figure on the clipboard as a picture.
void copyFigure(LessonState& state);

} // namespace hillock
