#pragma once

#include "ui/canvas/pointing.h"
#include "ui/paint/brush.h"

// What shows where the user is. It is no part of the figure, so exports leave it out.
namespace hillock {

/// Lights the cell or bar that a press at `pointer` would paint.
void paintBrushTip(Brush& brush, const Hit& hit, QPointF pointer);
/// Rings the mark or cell that has the keyboard's focus. Returns what its tooltip should lie beside.
QRectF paintFocusRing(Brush& brush, const Hit& hit);

} // namespace hillock
