#pragma once

#include "core/math/range.h"

#include <QString>

#include <vector>

namespace hillock {

struct Tick {
    double at = 0;
    QString label; ///< Markup.
};

struct Axis {
    Range range;
    QString name;            ///< Markup, shown along the axis and in tooltips.
    bool whole = false;      ///< Ticks only at whole numbers.
    bool grid = false;       ///< A line across the panel at each tick.
    bool shown = true;       ///< Whether its line, ticks and name are drawn.
    std::vector<Tick> ticks; ///< Round ones, if this is empty.
    double logBase = 0;      ///< Says, of an x axis, that positions are logarithms to this base.
};

/// The least of 1, 2, 5, 10, 20 … times a power of ten that is at least `size`.
double roundStep(double size);
/// `range` widened to round ends. One with no width, from constant data, gets some.
Range roundRange(Range range);
/// From −r to r, for a round r that is at least `reach` and at least `least`.
Range symmetricRange(double reach, double least = 1);
/// Round ticks, at least `spacing` apart on an axis that is `length` long.
std::vector<Tick> roundTicks(Range range, double length, double spacing, bool whole = false);

} // namespace hillock
