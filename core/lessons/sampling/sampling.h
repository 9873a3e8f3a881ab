#pragma once

#include "core/lesson/lesson.h"

// Draws with replacement come to look like the distribution that they are drawn from.
namespace hillock::sampling {

enum class Source { Hat, Spikes, Gaussian, Uniform };

struct Inputs {
    Source source = Source::Hat;
    Vector slips = vec({1, 3, 3, 4, 5, 4, 3, 2, 1});
    bool jar = false;
    double rate = 50;
    double window = 0.1;
    double windowStart = 0.1;
    double mean = 25;
    double sd = 5;
    int draws = 100;
    int seed = 7; ///< Its first draws are typical of every source.
};

/// The mean of the first `draws` draws.
struct MeanSoFar {
    int draws = 0;
    double mean = 0;
};

struct Results {
    double trueMean = 0;
    double trueVariance = 0;
    double sampleMean = 0;
    Maybe<double> sampleVariance;
    double standardError = 0;

    // The histogram. It has the bins in `usual`, and others as far out as a draw has landed.
    Vector values;
    Vector counts;
    Vector probabilities;
    double binWidth = 1;
    Range usual; ///< From the edge of a bin to the edge of a bin.
    double largestGap = 0;

    double lastDraw = 0;
    std::vector<double> latest; ///< The last few draws, in order. The rest are only counted.
    std::vector<MeanSoFar> runningMean;
};

/// The first trials of the spikes source are whole trains, of which a window is counted.
constexpr int realTrains = 16;

/// The spike times of a trial (from 0), up to `end` seconds. A later end only adds spikes.
std::vector<double> spikeTrain(const Inputs& in, int trial, double end);
/// Spikes at the same rate, as a clock would give them.
std::vector<double> regularTrain(const Inputs& in, double end);
int spikesInWindow(const Inputs& in, const std::vector<double>& train);

/// How far the mean of that many draws typically lies from the true mean.
double standardError(double variance, double draws);

Results compute(const Inputs& in, const Progress& progress = ignoreProgress);
Lesson lesson();

} // namespace hillock::sampling
