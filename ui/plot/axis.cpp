#include "ui/plot/axis.h"

#include "core/math/stops.h"
#include "core/text/format.h"

#include <QValueAxis>

#include <cmath>

namespace hillock {

double roundStep(double size) {
    // An axis from 0 with two ticks ends one round step away.
    QValueAxis axis;
    axis.setRange(0, size * (1 - 1e-9));
    axis.setTickCount(2);
    axis.applyNiceNumbers();
    return axis.max();
}

Range roundRange(Range range) {
    const double size = std::max(std::abs(range.min), std::abs(range.max));
    if (size < 1e-200)
        return {-1, 1};
    if (range.span() < 1e-9 * size)
        range = {range.min - size / 2, range.max + size / 2};
    const double step = roundStep(range.span() / 10);
    return {snap(std::floor(range.min / step + 1e-9) * step, step),
            snap(std::ceil(range.max / step - 1e-9) * step, step)};
}

Range symmetricRange(double reach, double least) {
    const double end = reach <= least ? least : roundRange({-reach, reach}).max;
    return {-end, end};
}

std::vector<Tick> roundTicks(Range range, double length, double spacing, bool whole) {
    const auto [low, high] = std::minmax(range.min, range.max);
    const double step =
        std::max(roundStep((high - low) * std::min(spacing / length, 0.5)), whole ? 1.0 : 0.0);
    const double first = std::ceil(low / step - 1e-9);
    const int count = static_cast<int>(std::floor(high / step + 1e-9) - first) + 1;
    // One number of decimals for all, so that the points line up.
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    std::vector<Tick> ticks;
    for (int i = 0; i < count; ++i) {
        const double at = snap((first + i) * step, step);
        const bool large = step >= 1e4 && std::max(-low, high) >= 1e5;
        ticks.push_back({at, at == 0        ? "0"
                             : large        ? scientific(at)
                             : decimals > 4 ? brief(at, 10)
                                            : fixed(at, decimals)});
    }
    return ticks;
}

} // namespace hillock
