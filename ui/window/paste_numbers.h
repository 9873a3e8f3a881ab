#pragma once

#include "ui/state/lesson_state.h"

class QMimeData;

namespace hillock {

/// For a paste that is aimed at no input. The numbers go to the one vector or matrix that can take them;
/// if several can, a menu asks which. Mentions the cause if none can.
void pasteNumbers(QWidget& window, LessonState& state, const QMimeData* offer);

} // namespace hillock
