#pragma once

#include "ui/controls/control.h"
#include "ui/theme/theme.h"

namespace hillock {

/// The editor of a vector or matrix: a line to type it in, a table that folds out, and a menu to paste,
/// copy and load. A file can be dropped on it.
Control* newNumbersControl(LessonState& state, const Field& field, Role role);

} // namespace hillock
