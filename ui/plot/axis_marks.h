#pragma once

#include "ui/plot/axis.h"
#include "ui/plot/panel.h"

namespace hillock {

/// Gives `panel` its grid and axes as ordinary marks. What lies outside its box goes on `page`.
void addAxisMarks(Panel& panel, Panel& page, const Axis& x, const Axis& y, bool throughOrigin);

} // namespace hillock
