#include "core/lessons/sampling/sampling.h"

#include "core/math/counting.h"
#include "core/math/distributions.h"
#include "core/math/moments.h"

#include <cmath>

namespace hillock::sampling {
namespace {

constexpr int latestKept = 200;

/// Takes all the draws, pausing to note the mean so far: at first after each, then after every 4% more.
/// `drawMore` is given how many are done and how many more to take, and returns the last.
void takeDraws(const Inputs& in, const Progress& progress, Results& out,
               const std::function<double(int done, int more)>& drawMore,
               const std::function<double()>& sumSoFar) {
    const int unkept = std::max(in.draws - latestKept, 0);
    int nextPause = 1;
    for (int done = 0; done < in.draws;) {
        const int more = done < unkept ? std::min(nextPause, unkept) - done : 1;
        out.lastDraw = drawMore(done, more);
        done += more;
        if (done > unkept)
            out.latest.push_back(out.lastDraw);
        if (done == nextPause || done == in.draws) {
            out.runningMean.push_back({done, sumSoFar() / done});
            nextPause = done + 1 + done / 25;
            progress(static_cast<double>(done) / in.draws);
        }
    }
    out.sampleMean = out.runningMean.back().mean;
}

/// `count` numbers, `step` apart.
Vector evenly(double first, double step, Eigen::Index count) {
    return Vector::NullaryExpr(count, [=](Eigen::Index i) { return first + i * step; });
}

double squaresAbout(double centre, const Vector& values, const Vector& counts) {
    return (values.array() - centre).square().matrix().dot(counts);
}

/// Draws the whole numbers from `first` up, by their weights. The first draws may be `given`.
void drawWholeNumbers(const Inputs& in, const Progress& progress, Results& out, double first,
                      const Vector& weights, const std::vector<int>& given = {}) {
    out.values = evenly(first, 1, weights.size());
    out.probabilities = weights / weights.sum();
    Random random(in.seed);
    OutcomeCounter counter(weights);
    const auto drawMore = [&](int done, int more) -> double {
        if (done >= std::ssize(given))
            return first + counter.draw(random, more);
        counter.add(given[done] - static_cast<int>(first));
        return given[done];
    };
    static_assert(realTrains <= 25, "takeDraws takes only the first 25 draws one at a time");
    takeDraws(in, progress, out, drawMore, [&] { return counter.counts().dot(out.values); });
    out.counts = counter.counts();
    out.sampleVariance = sampleVariance(squaresAbout(out.sampleMean, out.values, out.counts), in.draws);
}

/// Joins the bins in runs of `size`.
void joinBins(Results& out, int size) {
    const Eigen::Index bins = (out.values.size() + size - 1) / size;
    for (Vector* each : {&out.counts, &out.probabilities})
        *each = resized(*each, bins * size).reshaped(size, bins).colwise().sum().transpose().eval();
    out.values = evenly(out.values[0] + (size - 1) * out.binWidth / 2, size * out.binWidth, bins);
    out.binWidth *= size;
}

/// Keeps the bins whose centres are `wanted`, and enough others to hold every draw.
void trimBins(Results& out, Range wanted) {
    const auto binOf = [&](double value) {
        const Range bins{0, out.values.size() - 1.0};
        return static_cast<int>(bins.clamp(std::round((value - out.values[0]) / out.binWidth)));
    };
    int first = binOf(wanted.min);
    int last = binOf(wanted.max);
    out.usual = {out.values[first] - out.binWidth / 2, out.values[last] + out.binWidth / 2};
    for (int bin = 0; bin < out.counts.size(); ++bin) {
        if (out.counts[bin] > 0) {
            first = std::min(first, bin);
            last = std::max(last, bin);
        }
    }
    for (Vector* each : {&out.values, &out.counts, &out.probabilities})
        *each = each->segment(first, last - first + 1).eval();
}

void drawFromHat(const Inputs& in, const Progress& progress, Results& out) {
    drawWholeNumbers(in, progress, out, 1, in.slips);
    out.trueMean = out.values.dot(in.slips) / in.slips.sum();
    out.trueVariance = squaresAbout(out.trueMean, out.values, in.slips) / in.slips.sum();
    out.usual = {0.5, in.slips.size() + 0.5};
}

void countSpikes(const Inputs& in, const Progress& progress, Results& out) {
    const double mean = out.trueMean = out.trueVariance = in.rate * in.window;
    const Range reach = poissonReach(mean);
    std::vector<int> counted(std::min(realTrains, in.draws));
    for (int trial = 0; trial < std::ssize(counted); ++trial)
        counted[trial] = static_cast<int>(
            reach.clamp(spikesInWindow(in, spikeTrain(in, trial, in.windowStart + in.window))));
    drawWholeNumbers(in, progress, out, reach.min, poissonWeights(mean), counted);

    // Every bar takes the same number of whole counts, or some would stand taller for no reason.
    const double sd = std::sqrt(mean);
    joinBins(out, 1 + static_cast<int>(sd / 8));
    trimBins(out, {mean - 4 * sd, mean + 4 * sd + 2});
}

/// Draws centre + scale · z, where `drawZ` draws z and the bins divide `zRange`.
void drawRealNumbers(const Inputs& in, const Progress& progress, Results& out, double centre, double scale,
                     Range zRange, double (BinCounter::*drawZ)(Random&, int)) {
    const auto bins = out.probabilities.size();
    Random random(in.seed);
    BinCounter counter(zRange, bins);
    takeDraws(
        in, progress, out, [&](int, int more) { return centre + scale * (counter.*drawZ)(random, more); },
        [&] { return scale * counter.sum(); });
    // The centre is left out of the sums, so that a large one costs them no digits.
    for (MeanSoFar& soFar : out.runningMean)
        soFar.mean += centre;
    out.sampleMean += centre;
    const double squares = std::max(0.0, counter.sumOfSquares() - counter.sum() * counter.sum() / in.draws);
    out.sampleVariance = sampleVariance(scale * scale * squares, in.draws);
    out.counts = counter.counts();
    out.binWidth = scale * zRange.span() / bins;
    out.values = evenly(centre + scale * zRange.min + out.binWidth / 2, out.binWidth, bins);
}

void drawGaussians(const Inputs& in, const Progress& progress, Results& out) {
    out.trueMean = in.mean;
    out.trueVariance = in.sd * in.sd;
    // Five bins to a standard deviation, one of them centred on the mean.
    constexpr int bins = 101;
    constexpr Range zRange{-10.1, 10.1};
    out.probabilities = Vector::NullaryExpr(bins, [&](Eigen::Index bin) {
        return gaussianBetween(0, 1, zRange.at((bin + 0.0) / bins), zRange.at((bin + 1.0) / bins));
    });
    drawRealNumbers(in, progress, out, in.mean, in.sd, zRange, &BinCounter::drawGaussian);
    if (in.sd > 1e-9 * std::max(std::abs(in.mean), 1.0)) {
        out.values = in.mean + evenly(-50, 1, bins).array() * in.sd / 5; // Round inputs give round centres.
        trimBins(out, {in.mean - 4 * in.sd, in.mean + 4 * in.sd});
        return;
    }
    // Bins this narrow could not be told apart, so one bar takes every draw.
    out.values = evenly(in.mean - 2, 1, 5);
    out.probabilities = Vector::Unit(5, 2);
    out.counts = out.probabilities * in.draws;
    out.binWidth = 1;
    out.usual = {in.mean - 2.5, in.mean + 2.5};
}

void drawUniforms(const Inputs& in, const Progress& progress, Results& out) {
    constexpr int bins = 20;
    out.trueMean = 0.5;
    out.trueVariance = 1.0 / 12;
    out.probabilities = Vector::Constant(bins, 1.0 / bins);
    out.usual = {0, 1};
    drawRealNumbers(in, progress, out, 0, 1, out.usual, &BinCounter::drawUniform);
}

} // namespace

double standardError(double variance, double draws) {
    return std::sqrt(variance / draws);
}

Results compute(const Inputs& in, const Progress& progress) {
    Results out;
    switch (in.source) {
    case Source::Hat:
        drawFromHat(in, progress, out);
        break;
    case Source::Spikes:
        countSpikes(in, progress, out);
        break;
    case Source::Gaussian:
        drawGaussians(in, progress, out);
        break;
    case Source::Uniform:
        drawUniforms(in, progress, out);
        break;
    }
    out.standardError = standardError(out.trueVariance, in.draws);
    out.largestGap = (out.counts / in.draws - out.probabilities).cwiseAbs().maxCoeff();
    return out;
}

} // namespace hillock::sampling
