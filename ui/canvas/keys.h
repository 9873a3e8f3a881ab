#pragma once

#include "core/lesson/lesson.h"
#include "ui/canvas/pointing.h"

class QKeyEvent;

// What the keyboard does to the handle that has its focus.
namespace hillock {

/// Whether the arrow keys walk over the mark's cells, bars or dots.
bool hasCellCursor(const Mark& mark);
/// The cell to which that key takes the cursor, if it moves the cursor at all.
std::optional<int> cellAfterKey(const Hit& hit, const QKeyEvent& key);
/// Nothing if the key means nothing to that handle.
std::optional<Edit> editByKey(const Lesson& lesson, const Hit& hit, const QKeyEvent& key);

} // namespace hillock
