#include "core/lessons/spiking/spiking.h"

#include "core/math/nonlinearity.h"
#include "core/tr.h"

#include <cmath>
#include <numbers>

namespace hillock::spiking {
namespace {

/// Room for the threshold, the corner that noise rounds, and the neuron's own current.
Range currentsAround(const Inputs& in) {
    double reach = 5;
    while (reach < std::abs(in.current) || reach < 2 * in.sigma)
        reach *= 2;
    return {in.current < 0 || in.sigma > 1 ? -reach : 0, reach};
}

/// The points crowd round the threshold, where the curve turns sharply.
std::vector<Sample> rateCurve(const Inputs& in, Range currents, double (*rate)(const Inputs&, double)) {
    constexpr int eachSide = 36;
    std::vector<Sample> curve;
    for (int i = -eachSide; i <= eachSide; ++i) {
        const double share = std::pow(std::abs(i) / static_cast<double>(eachSide), 3);
        const double current = Range{1, i < 0 ? currents.min : currents.max}.at(share);
        curve.push_back({current, rate(in, current)});
    }
    return curve;
}

/// The logistic that rises to the curve's last rate, and takes the same stretch of currents as the curve
/// to go from a quarter of that to three quarters.
Sigmoid sigmoidLike(const std::vector<Sample>& curve) {
    const double top = curve.back().value;
    const auto currentFor = [&](double share) {
        const auto above = std::ranges::find_if(curve, [&](Sample s) { return s.value >= share * top; });
        if (above == curve.begin())
            return above->at;
        const Sample below = *std::prev(above);
        return Range{below.at, above->at}.at(Range{below.value, above->value}.shareOf(share * top));
    };
    const double rise = std::max(currentFor(0.75) - currentFor(0.25), 1e-6);
    return {.top = top, .middle = currentFor(0.5), .steepness = 2 * std::log(3) / rise};
}

} // namespace

double Sigmoid::operator()(double current) const {
    return top * squash(Nonlinearity::Logistic, steepness * (current - middle));
}

double freeVoltage(const Inputs& in, double t) {
    return in.current * (1 - std::exp(-t / in.tau));
}

double climbTime(const Inputs& in, double current) {
    return in.tau * std::log(current / (current - 1));
}

double rateAt(const Inputs& in, double current) {
    return current <= 1 ? 0 : 1 / (in.refractory + climbTime(in, current));
}

double noisyRateAt(const Inputs& in, double current) {
    if (in.sigma < 1e-100)
        return rateAt(in, current);
    // In units of √2 σ, the threshold lies `gap` above the reset and `climb` above the current. Then
    // the mean time to fire is tau · ∫ exp(2 climb x − x²) (1 − exp(−2 gap x)) dx / x, over all x > 0.
    const double gap = 1 / (std::numbers::sqrt2 * in.sigma);
    const double climb = (1 - current) * gap;
    if (climb > 26)
        return 0; // Less than 1e-280.
    // Equal steps in ln x converge very fast. Below the first, the terms are a geometric series.
    const double step = 0.5 / std::max(climb, 1.5);
    const double first = 1e-5 / std::max({gap, std::abs(climb), 1.0});
    const double last = climb > -2 ? climb + 8 : -12 / climb;
    const auto term = [&](double x) { return -std::exp((2 * climb - x) * x) * std::expm1(-2 * gap * x); };
    double sum = term(first) / std::expm1(step);
    const double ratio = std::exp(step);
    double x = first;
    while (x < last) {
        sum += term(x);
        x *= ratio;
    }
    return 1 / (in.refractory + in.tau * sum * step);
}

Results compute(const Inputs& in, const Progress& progress) {
    Run run = simulate(in, progress);
    Results out{.spikeTimes = std::move(run.spikeTimes), .voltage = std::move(run.voltage)};
    out.rate = rateAt(in, in.current);
    out.noisyRate = noisyRateAt(in, in.current);
    out.spikeCount = static_cast<int>(out.spikeTimes.size());
    out.measuredRate = out.spikeCount / in.duration;
    out.ceiling = std::isfinite(1 / in.refractory)
                      ? Maybe<double>(1 / in.refractory)
                      : Undefined{Tr::tr("With no refractory period, the rate has no ceiling.")};
    out.currents = currentsAround(in);
    out.curve = rateCurve(in, out.currents, rateAt);
    if (in.sigma > 0)
        out.noisyCurve = rateCurve(in, out.currents, noisyRateAt);
    out.sigmoid = sigmoidLike(in.sigma > 0 ? out.noisyCurve : out.curve);
    return out;
}

} // namespace hillock::spiking
