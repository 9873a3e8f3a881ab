#pragma once

#include "core/math/vectors.h"

#include <QString>

// The one reader of numbers that people type, paste or load; docs/values.md lists the forms.
// Each function throws BadInput with the cause.
namespace hillock {

double readNumber(const QString& text);
/// One row or one column. "[]" and blank text are the empty vector.
Vector readVector(const QString& text);
/// "[]" and blank text have no rows and no columns.
Matrix readMatrix(const QString& text);

} // namespace hillock
