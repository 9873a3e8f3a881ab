#pragma once

#include <QString>

#include <optional>

// How one number may be spelled.
namespace hillock::reader {

/// A non-breaking space between a digit and three more. It alone survives as other than a plain space.
constexpr QChar thousandsSpace = u'\u202f';

/// The finite number that a cell spells. A lone point or comma counts as the decimal mark.
std::optional<double> numberIn(const QString& cell);
/// True of "1,000" and "2.500", whose mark could also set off thousands.
bool mayBeThousands(const QString& cell);
/// The decimal mark that a number's spelling proves, or the null character if it proves none.
QChar provenDecimalMark(const QString& cell);

} // namespace hillock::reader
