#pragma once

#include <vector>

namespace hillock {

/// The values at which a slider stops, rising. Each is the double that typing it would give.
using Stops = std::vector<double>;

Stops linearStops(double from, double to, double step);
/// Round numbers spread evenly in ratio: 1, 1.1 … 2.5 … 9, 10, 11 …
Stops logarithmicStops(double from, double to);
Stops powersOfTwo(int from, int to);

/// The multiple of `step` nearest to `value`, as a clean decimal: 0.29, not 0.29000000000000004.
double snap(double value, double step);
/// The power of ten that cuts `span` into `parts` pieces or more: a step that feels smooth in a drag.
double decimalStep(double span, int parts = 100);

} // namespace hillock
