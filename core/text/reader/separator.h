#pragma once

#include "core/text/reader/rows.h"

// Works out what stands between the cells of a table.
namespace hillock::reader {

/// The separator that the rows of numbers use: a semicolon, a bar, a tab, a comma or a space, in that order.
/// Throws BadInput where a comma or a space could be inside a number as well as between two.
char separatorOf(const QString& text, Shape shape);

/// Throws BadInput at "0,05" or "1 000": cut at the separator, they leave an entry that nobody would write.
void checkNotSplit(const QString& text, char separator);

} // namespace hillock::reader
