#pragma once

#include "ui/plot/figure.h"

namespace hillock {

/// Copies the named, coloured curves, arrows and bars of `pinned` into the same panels of `figure`, as dashed
/// outlines.
void addGhostMarks(Figure& figure, const Figure& pinned);

} // namespace hillock
