#include "core/lessons/noise/noise.h"

#include "core/math/distributions.h"
#include "core/tr.h"

#include <cmath>

namespace hillock::noise {
namespace {

/// Adds the bars one by one: a difference of two cumulative sums would lose a far tail's digits.
double sumOfBars(double mean, int from, int to) {
    double sum = 0;
    for (int k = std::max(from, 0); k <= to; ++k) {
        const double bar = poissonProbability(mean, k);
        if (k > mean && sum + bar == sum)
            break;
        sum += bar;
    }
    return std::min(sum, 1.0);
}

std::vector<Count> poissonCounts(double mean) {
    std::vector<Count> counts;
    double atMost = 0;
    for (int k = 0; k <= poissonReach(mean).max; ++k) {
        const double probability = poissonProbability(mean, k);
        atMost = std::min(atMost + probability, 1.0);
        counts.push_back({k, probability, atMost});
    }
    return counts;
}

void compareWithGaussian(const Inputs& in, Results& out) {
    out.gaussianInterval = gaussianBetween(in.mean, out.sd, in.from, in.to);
    out.gaussianCorrected = gaussianBetween(in.mean, out.sd, in.from - 0.5, in.to + 0.5);
    out.gaussianNegative = gaussianBelow(in.mean, out.sd, 0);
    out.peakDensity = gaussianDensity(in.mean, out.sd, in.mean);
    double largest = 0;
    for (Count& count : out.counts) {
        count.gap = count.probability - gaussianDensity(in.mean, out.sd, count.k);
        count.cumulativeGap = count.atMost - gaussianBelow(in.mean, out.sd, count.k + (in.widen ? 0.5 : 0));
        largest = std::max(largest, std::abs(count.gap));
    }
    out.largestGap = largest;
}

} // namespace

Range shadedRange(const Inputs& in) {
    const double extra = in.widen ? 0.5 : 0;
    return {in.from - extra, in.to + extra};
}

Edit markOneSd(double mean) {
    const double sd = std::sqrt(mean);
    return {{"from", std::max(0, static_cast<int>(std::ceil(mean - sd)))}, {"to", std::floor(mean + sd)}};
}

Results compute(const Inputs& in) {
    Results out;
    out.variance = in.mean;
    out.sd = std::sqrt(out.variance);
    out.poissonInterval = sumOfBars(in.mean, in.from, in.to);
    out.counts = poissonCounts(in.mean);
    if (in.mean > 0)
        compareWithGaussian(in, out);
    else
        out.gaussianInterval = out.gaussianCorrected = out.gaussianNegative = out.largestGap =
            out.peakDensity =
                Undefined{Tr::tr("At mean 0 the count is surely 0, and no Gaussian has variance 0.")};
    return out;
}

} // namespace hillock::noise
