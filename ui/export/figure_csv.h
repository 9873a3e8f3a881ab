#pragma once

#include "ui/plot/figure.h"

namespace hillock {

/// What a figure plots, one point to a row: panel, series, x, y, value.
/// A cell of a grid has its column as x, its row as y, and a value.
QByteArray figureCsv(const Figure& figure);

} // namespace hillock
