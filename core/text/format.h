#pragma once

#include "core/math/vectors.h"
#include "core/maybe.h"

#include <QString>

// Numbers as a student reads them: with a true minus sign, never −0, and a point in every locale.
namespace hillock {

/// With that many decimals, so that a readout keeps its width. From ten million up it turns to 1.23e7.
QString fixed(double value, int decimals = 2);
/// As above, or the word "undefined".
QString fixed(const Maybe<double>& value, int decimals = 2);
/// Rounded to that many significant digits, without trailing zeros. Whole digits are never rounded away.
QString brief(double value, int digits = 4);
/// "2.5e5", for where there is little room.
QString scientific(double value, int digits = 6);
/// As brief, with a plus sign on positive values.
QString withSign(double value, int digits = 4);
/// The shortest text that reads back as the same number.
QString exact(double value);
/// "(0.85, 1.70)".
QString tuple(const Vector& v, int decimals = 2);
/// A user's text in quotes, cut short if it is long, for a message.
QString quoted(const QString& text);

} // namespace hillock
