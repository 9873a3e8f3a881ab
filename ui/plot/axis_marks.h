#pragma once

#include "ui/plot/axis.h"
#include "ui/plot/panel.h"

namespace hillock {

/// The least room between ticks on axes that cross.
constexpr double crossedTickSpacing = 48;

/// Gives `panel` its grid and axes as ordinary marks. What lies outside its box goes on `page`.
void addAxisMarks(Panel& panel, Panel& page, const Axis& x, const Axis& y, bool throughOrigin);

} // namespace hillock
