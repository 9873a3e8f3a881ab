#pragma once

#include "core/lesson/lesson.h"
#include "ui/plot/figure.h"

namespace hillock {

/// What a figure plots, one point to a row: panel, series, x, y, value, x_name, y_name.
/// A cell of a grid has its column as x, its row as y, and a value. Shading, handles and whatever is placed
/// by the layout are left out.
QByteArray figureCsv(const Figure& figure);

/// More such rows, for the numbers that diagrams write out: the panels are "lesson inputs" and
/// "lesson results", and each series is a key.
/// Matrices as large as a picture are left to the figure.
QByteArray numbersCsv(const Lesson& lesson, const Outcome& outcome);

} // namespace hillock
