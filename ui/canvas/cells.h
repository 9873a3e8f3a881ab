#pragma once

#include "ui/canvas/pointing.h"

// The parts of a mark that can be picked one at a time: a grid's cells, bars and dots.
namespace hillock {

/// How many there are across and down. Empty for any other shape.
QSize cellCount(const Mark& mark);
/// The same mark at that cell, or at its last one if there are fewer.
Hit atCell(Hit hit, int index);
/// The hit's cell on the page. For a bar, the whole strip of the panel in which it can grow.
QRectF cellRect(const Hit& hit);

/// The cell nearest to a point of the page.
int nearestCell(const Mark& grid, QPointF point);
/// The bar whose strip is nearest to a point in data units.
int nearestBar(const Bars& bars, QPointF point);

} // namespace hillock
