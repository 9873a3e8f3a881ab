#pragma once

#include "core/math/vectors.h"

#include <QString>

#include <optional>

// Pieces of a readout, with the live numbers in them. Long ones are cut short with "…".
namespace hillock {

/// Markup for "2×1 + 1×3 − 4", with a negative input in brackets.
QString sumInNumbers(const Vector& w, const Vector& x, std::optional<double> bias = {});
/// "(2, −0.5, 1.25)", to that many significant digits.
QString briefTuple(const Vector& v, int digits = 3);

} // namespace hillock
