#pragma once

#include "core/lesson/lesson.h"

// Poisson spike counts beside the Gaussian that has the same mean and the same variance.
namespace hillock::noise {

enum class View { Probability, Cumulative };

struct Inputs {
    double mean = 3;
    int from = 2;
    int to = 4;
    View view = View::Probability;
    bool widen = false;
};

/// What the two distributions say of one count k. Without a Gaussian, only the Poisson's part is filled in.
struct Count {
    int k = 0;
    double probability = 0;
    double atMost = 0;
    double gap = 0;           ///< The probability less the Gaussian's density at k.
    double cumulativeGap = 0; ///< atMost less the Gaussian's area up to k, or up to k + ½ if widened.
};

struct Results {
    double variance = 0;
    double sd = 0;
    double poissonInterval = 0;
    // At mean 0 there is no Gaussian.
    Maybe<double> gaussianInterval;
    Maybe<double> gaussianCorrected;
    Maybe<double> gaussianNegative;
    Maybe<double> largestGap;
    Maybe<double> peakDensity;
    std::vector<Count> counts; ///< From 0 until the probability is negligible.
};

/// The stretch of the Gaussian that stands for the marked counts: each bar is one count wide if widened.
Range shadedRange(const Inputs& in);
/// Moves the markers to the counts that lie within one standard deviation of the mean.
Edit markOneSd(double mean);

Results compute(const Inputs& in);
Lesson lesson();

} // namespace hillock::noise
