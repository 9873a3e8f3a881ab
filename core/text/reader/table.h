#pragma once

#include "core/text/reader/rows.h"

// Numbers without brackets: a typed list, spreadsheet cells, or CSV.
namespace hillock::reader {

/// The rows below any titles and headers.
Rows tableRows(const QString& text, Shape shape);

} // namespace hillock::reader
