#pragma once

#include "core/lesson/field.h"

namespace hillock {

/// The value that a text file holds for that input. Throws BadInput, which names the file.
Value loadValue(const Field& field, const QString& path);

} // namespace hillock
