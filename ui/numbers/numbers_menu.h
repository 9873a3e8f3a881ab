#pragma once

#include "core/bad_input.h"
#include "ui/state/lesson_state.h"

class QMenu;
class QMimeData;

// A whole vector or matrix on its way to or from another program.
namespace hillock {

/// Makes an edit and applies it, or else shows why it was refused. Making it may throw BadInput.
using Propose = std::function<void(const std::function<Edit()>& make)>;

BadInput nothingToPaste();
/// The value in a dropped or copied file, or else in the text. Throws BadInput.
Value offeredValue(const Field& field, const QMimeData* offer);

/// Paste, Copy for each program, and Load from file.
QMenu* newNumbersMenu(QWidget& parent, const LessonState& state, const Field& field, const Propose& propose);

} // namespace hillock
