#pragma once

#include "core/text/reader/rows.h"

namespace hillock::reader {

struct Lists {
    Rows rows;
    QStringView rest; ///< What follows the last closing bracket.
};

/// Cuts text that starts with a bracket: one list, a list of rows, or rows that follow each other.
/// In a single list a semicolon ends a row, and so does a line end with no comma if `linesAreRows`.
Lists scanLists(QStringView text, bool linesAreRows);

} // namespace hillock::reader
