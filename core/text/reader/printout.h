#pragma once

#include "core/text/reader/rows.h"

#include <optional>

namespace hillock::reader {

/// MATLAB's printed output, where it is more than a plain table: a common factor such as "1.0e+03 *" is
/// applied, and blocks such as "Columns 1 through 5" are set side by side. Nothing if the text has neither.
std::optional<Rows> printoutRows(const QString& text);

} // namespace hillock::reader
