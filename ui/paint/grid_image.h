#pragma once

#include "ui/plot/marks.h"

#include <QImage>

namespace hillock {

/// One pixel for each cell of the grid.
QImage gridImage(const Grid& grid, Role positive, Theme colours);

} // namespace hillock
