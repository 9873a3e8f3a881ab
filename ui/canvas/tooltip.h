#pragma once

#include "ui/canvas/pointing.h"
#include "ui/paint/brush.h"

namespace hillock {

/// Markup: the mark's name and its value at that spot. Empty if it has nothing to say.
QString tooltipOf(const Hit& hit);

/// Paints a tooltip next to `beside`, and on the page.
void paintTooltip(Brush& brush, const QString& markup, const QRectF& beside, QSizeF page);

} // namespace hillock
