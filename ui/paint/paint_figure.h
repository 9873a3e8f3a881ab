#pragma once

#include "ui/paint/brush.h"
#include "ui/plot/figure.h"

namespace hillock {

/// Paints a finished figure on its ground. The handle `activeId` lights up.
void paintFigure(Brush& brush, const Figure& figure, const QString& activeId = {});

} // namespace hillock
