#pragma once

#include "ui/plot/marks.h"

#include <QImage>

namespace hillock {

/// One pixel for each cell of the grid, or averages of cells where there are more than `most`.
/// A large grid's image is remembered for as long as its matrix lives.
QImage gridImage(const Grid& grid, Role positive, Theme colours, QSize most);

} // namespace hillock
