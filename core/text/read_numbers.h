#pragma once

#include "core/math/vectors.h"

#include <QString>

// The one reader of numbers that people type. Each function throws BadInput with the cause.
namespace hillock {

double readNumber(const QString& text);
/// One row or one column. "[]" and blank text are the empty vector.
Vector readVector(const QString& text);
Matrix readMatrix(const QString& text);

} // namespace hillock
