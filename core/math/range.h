#pragma once

#include <algorithm>

namespace hillock {

/// The numbers from min to max, both included.
struct Range {
    double min = 0;
    double max = 1;

    double span() const { return max - min; }
    /// The number that lies `share` of the way from min to max.
    double at(double share) const { return min + share * span(); }
    double shareOf(double value) const { return (value - min) / span(); }
    bool contains(double value) const { return min <= value && value <= max; }
    double clamp(double value) const { return std::clamp(value, min, max); }
    Range including(double value) const { return {std::min(min, value), std::max(max, value)}; }
    bool operator==(const Range&) const = default;
};

} // namespace hillock
