#pragma once

#include "core/math/vectors.h"

#include <QString>

// Numbers to paste into another program, in the fewest digits that read back exactly.
namespace hillock {

enum class Dialect { Spreadsheet, Mathematica, NumPy, Matlab };

/// A flat list for Mathematica and NumPy; a column for the others, so that W*x works as pasted.
QString writeVector(const Vector& v, Dialect dialect);
QString writeMatrix(const Matrix& m, Dialect dialect);

} // namespace hillock
