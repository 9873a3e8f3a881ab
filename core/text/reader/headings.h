#pragma once

#include "core/text/reader/rows.h"

// Tells titles and headers from rows of data. A row in doubt counts as data, so that it is refused, not lost.
namespace hillock::reader {

/// True if a row of cells has a label and no number. A stand-in such as "nan" or "#N/A" counts as a number.
bool isHeader(const Row& row);
/// The same for a row cut at spaces, where a title such as "Week 2 weights" may hold a number.
/// `width` is the number of entries in a row of data.
bool isTitle(const Row& words, std::size_t width);

} // namespace hillock::reader
