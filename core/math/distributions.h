#pragma once

#include "core/math/range.h"

namespace hillock {

/// Past this mean the two distributions differ by under 1e-5, and Poisson formulas start to lose digits.
constexpr double poissonIsGaussianAbove = 1e8;

/// P(count = k) = mean^k e^−mean / k!, for a whole number k. At mean 0 the count is surely 0.
double poissonProbability(double mean, double k);
/// P(count ≤ k), for any k.
double poissonAtMost(double mean, double k);
/// The whole numbers outside which a count has a chance below 1e-20.
Range poissonReach(double mean);

/// These ask for sd > 0.
double gaussianDensity(double mean, double sd, double x);
double gaussianBelow(double mean, double sd, double x);
double gaussianBetween(double mean, double sd, double from, double to);

} // namespace hillock
