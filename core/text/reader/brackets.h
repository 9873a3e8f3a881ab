#pragma once

#include "core/text/reader/rows.h"

#include <optional>

namespace hillock::reader {

/// Numbers in brackets, as JSON, Mathematica, MATLAB, NumPy and tuples have them, with any assignment or
/// array(...) around them. Nothing if the text is not of that kind.
std::optional<Rows> bracketRows(const QString& text, Shape shape);

} // namespace hillock::reader
