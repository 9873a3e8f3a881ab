#include "core/lessons/state_space/gaps.h"

#include <cmath>

namespace hillock::state_space {
namespace {

using Function = std::function<double(double)>;

/// A continuous function levels out long before its interval has been halved this often.
constexpr int halvings = 36;

/// Closes in on the steepest place between a and b. A slope flattens as it is magnified; a jump does not.
bool jumpsBetween(const Function& f, double a, double b, double level) {
    double atA = f(a);
    double atB = f(b);
    for (int i = 0; i < halvings && !(std::abs(atB - atA) <= level); ++i) {
        const double middle = (a + b) / 2;
        const double atMiddle = f(middle);
        if (std::abs(atMiddle - atA) > std::abs(atB - atMiddle))
            std::tie(b, atB) = std::pair(middle, atMiddle);
        else
            std::tie(a, atA) = std::pair(middle, atMiddle);
    }
    return !(std::abs(atB - atA) <= level);
}

/// Climbs a peak of f that lies within `reach` of t. A hill rounds off; a pole rises for ever.
bool soarsNear(const Function& f, double t, double reach, double level) {
    double top = f(t);
    for (int i = 0; i < halvings; ++i) {
        reach /= 2;
        const double left = f(t - reach);
        const double right = f(t + reach);
        if (std::isnan(left) || std::isnan(right))
            return true;
        if (std::abs(left - top) + std::abs(right - top) <= level)
            return false;
        if (std::max(left, right) > top) {
            t += left > right ? -reach : reach;
            top = std::max(left, right);
        }
    }
    // Beside a jump it never rounds off either, but it has stopped rising.
    return top - std::max(f(t - 1024 * reach), f(t + 1024 * reach)) > level;
}

/// The range of the rates without the highest and lowest twentieth.
Range usualRange(const Vector& rates) {
    std::vector<double> known;
    std::ranges::copy_if(rates, std::back_inserter(known), [](double rate) { return !std::isnan(rate); });
    if (known.empty())
        return {0, 0};
    std::ranges::sort(known);
    const size_t tail = known.size() / 20;
    return Range{known[tail], known[known.size() - 1 - tail]}.including(0);
}

} // namespace

Range rangeOf(const Vector& rates) {
    Range range{0, 0};
    for (const double rate : rates)
        range = std::isnan(rate) ? range : range.including(rate);
    return range;
}

Trace traceWithGaps(const Function& f, const Vector& times, const Vector& rates) {
    const Range usual = usualRange(rates);
    // A change too small to see. The second bound is for a curve that is flat but for a brief pulse.
    const double level = std::max(0.02 * usual.span(), 1e-8 * rangeOf(rates).span());
    Trace trace{.rates = rates};
    bool unbounded = rates.hasNaN();
    for (Eigen::Index i = 1; i < rates.size(); ++i) {
        const double rise = rates[i] - rates[i - 1];
        const bool turns = i + 1 < rates.size() && rise != 0 && rise * (rates[i + 1] - rates[i]) <= 0;
        const auto upwards = [&](double t) { return rise > 0 ? f(t) : -f(t); };
        const bool pole = turns && soarsNear(upwards, times[i], times[i] - times[i - 1], level);
        if (pole || (std::abs(rise) > level && jumpsBetween(f, times[i - 1], times[i], level)))
            trace.rates[i] = NAN;
        unbounded = unbounded || pole;
    }
    trace.range = rangeOf(trace.rates);
    if (unbounded && usual.span() > 0 && trace.range.span() > 3 * usual.span())
        trace.range = usual;
    return trace;
}

} // namespace hillock::state_space
