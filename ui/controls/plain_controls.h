#pragma once

#include "ui/controls/control.h"

// The controls that are one standard widget under a label.
namespace hillock {

Control* newChoiceControl(LessonState& state, const Field& field);
Control* newSwitchControl(LessonState& state, const Field& field);
Control* newTextControl(LessonState& state, const Field& field);

} // namespace hillock
