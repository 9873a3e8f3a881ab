#include "core/math/stops.h"

#include <array>
#include <charconv>
#include <cmath>

namespace hillock {
namespace {

double cleanDecimal(double value) {
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 14).ptr;
    std::from_chars(text.data(), end, value);
    return value + 0.0; // Adding 0 turns −0 into 0.
}

} // namespace

double snap(double value, double step) {
    return cleanDecimal(std::round(value / step) * step);
}

double decimalStep(double span, int parts) {
    return std::pow(10, std::floor(std::log10(span / parts)));
}

Stops linearStops(double from, double to, double step) {
    Stops stops;
    for (long i = 0; i <= std::lround((to - from) / step); ++i)
        stops.push_back(snap(from + i * step, step));
    return stops;
}

Stops logarithmicStops(double from, double to) {
    constexpr std::array decade{1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2.0, 2.2, 2.5, 2.8,
                                3.0, 3.3, 3.6, 4.0, 4.5, 5.0, 5.5, 6.0, 6.5, 7.0, 8.0, 9.0};
    Stops stops;
    for (int power = static_cast<int>(std::floor(std::log10(from))); power <= std::log10(to); ++power)
        for (const double digits : decade)
            if (const double stop = cleanDecimal(digits * std::pow(10, power)); from <= stop && stop <= to)
                stops.push_back(stop);
    return stops;
}

Stops powersOfTwo(int from, int to) {
    Stops stops;
    for (int power = from; power <= to; power *= 2)
        stops.push_back(power);
    return stops;
}

} // namespace hillock
