#pragma once

#include "ui/plot/panel.h"

#include <list>

namespace hillock {

/// Moves the labels that avoid things, and hides the optional ones that are in the way. The last panel is the
/// page.
void placeLabels(std::list<Panel>& panels);

/// Whether two labels in these places would touch. The space above and below a line of text may be shared.
bool labelsCollide(const QRectF& a, const QRectF& b);

} // namespace hillock
