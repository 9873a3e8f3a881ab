#include "core/math/distributions.h"

#include <boost/math/distributions/poisson.hpp>

#include <cmath>
#include <numbers>

namespace hillock {
namespace {

// By default Boost works in long double, which is several times slower and differs between platforms.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Poisson = boost::math::poisson_distribution<double, InDoubles>;

} // namespace

double poissonProbability(double mean, double k) {
    if (k < 0 || mean == 0)
        return k == 0 ? 1 : 0;
    return pdf(Poisson(mean), k);
}

double poissonAtMost(double mean, double k) {
    if (k < 0)
        return 0;
    // Far in the upper tail the answer is 1 to every digit, and Boost's factorials would overflow.
    if (mean == 0 || k > poissonReach(mean).max)
        return 1;
    if (mean > poissonIsGaussianAbove)
        return gaussianBelow(mean, std::sqrt(mean), std::floor(k) + 0.5);
    return cdf(Poisson(mean), std::floor(k));
}

Range poissonReach(double mean) {
    const double tenSd = 10 * std::sqrt(mean);
    return {std::floor(std::max(mean - tenSd, 0.0)), std::ceil(mean + tenSd + 40)};
}

double gaussianDensity(double mean, double sd, double x) {
    const double z = (x - mean) / sd;
    return std::exp(-z * z / 2) / (sd * std::sqrt(2 * std::numbers::pi));
}

double gaussianBelow(double mean, double sd, double x) {
    return std::erfc((mean - x) / (sd * std::numbers::sqrt2)) / 2;
}

double gaussianBetween(double mean, double sd, double from, double to) {
    // Areas near 1 would cancel, so the upper tail is measured in its mirror image.
    if (from > mean)
        return gaussianBelow(-mean, sd, -from) - gaussianBelow(-mean, sd, -to);
    return gaussianBelow(mean, sd, to) - gaussianBelow(mean, sd, from);
}

} // namespace hillock
