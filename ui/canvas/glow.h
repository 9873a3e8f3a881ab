#pragma once

#include "ui/paint/brush.h"
#include "ui/plot/figure.h"

namespace hillock {

/// Lights the marks that are tied to the term of a formula under the pointer.
void paintGlow(Brush& brush, const Figure& figure);

} // namespace hillock
