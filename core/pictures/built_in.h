#pragma once

#include "core/lesson/field.h"

namespace hillock {

std::vector<Choice> builtInPictures();

/// One of those, with `size` pixels a side or, where fine lines need it, more.
Matrix drawBuiltIn(const QString& name, int size);

} // namespace hillock
