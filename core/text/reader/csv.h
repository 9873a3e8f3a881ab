#pragma once

#include "core/text/reader/rows.h"

namespace hillock::reader {

/// Rows above and among the data that may hold titles, beyond the limit on the rows of data themselves.
constexpr std::size_t mostTitleRows = 1000;

/// Cuts text at a separator and at line ends, minding quotes, and leaves out empty rows.
/// With a space as the separator, any run of spaces counts as one.
Rows csvRows(const QString& text, char separator);

} // namespace hillock::reader
