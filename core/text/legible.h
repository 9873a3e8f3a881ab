#pragma once

#include "core/math/vectors.h"
#include "core/maybe.h"

// Live numbers of any size, for formulas in which "0.00" would mislead.
namespace hillock {

/// Two decimals, or three significant digits for a number that is very small or large. Or "undefined".
QString legible(const Maybe<double>& value);
/// "(0.85, 1.70)", cut short after four entries. Or "undefined".
QString legibleTuple(const Maybe<Vector>& v);
/// "36.9°", or "undefined".
QString inDegrees(const Maybe<double>& angle);

} // namespace hillock
