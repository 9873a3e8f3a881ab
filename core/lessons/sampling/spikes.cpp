#include "core/lessons/sampling/sampling.h"
#include "core/math/random.h"

#include <cmath>
#include <numbers>

namespace hillock::sampling {

std::vector<double> spikeTrain(const Inputs& in, int trial, double end) {
    // Waits are exponential. The shortest are the likeliest, which is why random spikes clump.
    Random random(in.seed, trial + 1);
    std::vector<double> times;
    for (double waited = 0;;) {
        waited -= std::log(1 - random.uniform());
        if (waited >= in.rate * end)
            return times;
        times.push_back(waited / in.rate);
    }
}

std::vector<double> regularTrain(const Inputs& in, double end) {
    // No tick falls on a round time, where rounding would decide whether a window holds it.
    constexpr double phase = 1 / std::numbers::sqrt3;
    std::vector<double> times;
    for (int spike = 0; spike + phase < in.rate * end; ++spike)
        times.push_back((spike + phase) / in.rate);
    return times;
}

int spikesInWindow(const Inputs& in, const std::vector<double>& train) {
    return std::ranges::lower_bound(train, in.windowStart + in.window) -
           std::ranges::lower_bound(train, in.windowStart);
}

} // namespace hillock::sampling
