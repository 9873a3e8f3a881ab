#pragma once

#include "core/lessons/projection/projection.h"
#include "core/text/legible.h"
#include "ui/lessons/lesson_view.h"

namespace hillock::projection {

/// The arrows x, w, z and z − x on equal axes.
void drawArrows(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
/// The response against the direction of x.
void drawTuning(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);

} // namespace hillock::projection
