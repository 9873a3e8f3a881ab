#include "core/lessons/neuron/neuron.h"

#include "core/math/distributions.h"
#include "core/math/moments.h"
#include "core/math/random.h"

#include <cmath>

namespace hillock::neuron {
namespace {

double rate(const Inputs& in, double value) {
    return in.rectify ? std::max(value, 0.0) : value;
}

/// The noiseless values at the place where the noise enters.
Vector atNoise(const Inputs& in) {
    if (in.noiseAt == NoiseAt::Input)
        return in.x;
    const double sum = weightedSum(in, in.x);
    return vec({in.noiseAt == NoiseAt::Sum ? sum : respond(in, in.nonlinearity, sum)});
}

/// What is left of the neuron after noise that enters at the sum or the output.
double afterNoise(const Inputs& in, double noisy) {
    return in.noiseAt == NoiseAt::Output ? rate(in, noisy) : respond(in, in.nonlinearity, noisy);
}

void runTrials(const Inputs& in, const Progress& progress, Results& out) {
    constexpr int trialsKept = 10000;
    const bool counts = in.noiseKind == NoiseKind::Poisson;
    const Vector clean = atNoise(in);
    if (counts && !in.rectify && clean.minCoeff() < 0) {
        out.sampleMean = out.sampleSd =
            Undefined{Tr::tr("Spikes cannot be counted at a negative rate. Raise it, or rectify.")};
        return;
    }

    Random random(in.seed);
    Moments moments;
    Vector noisy(clean.size());
    for (int trial = 0; trial < in.trials; ++trial) {
        for (int i = 0; i < clean.size(); ++i)
            noisy[i] = counts ? random.poisson(rate(in, clean[i])) : clean[i] + in.sigma * random.gaussian();
        const double y = afterNoise(in, in.noiseAt == NoiseAt::Input ? weightedSum(in, noisy) : noisy[0]);
        moments.add(y);
        if (trial < trialsKept)
            out.firstTrials.push_back(y);
        if (trial % 4096 == 0)
            progress(static_cast<double>(trial) / in.trials);
    }
    const Maybe<double> variance = moments.variance();
    out.sampleMean = moments.mean();
    out.sampleSd = variance ? Maybe<double>(std::sqrt(*variance)) : variance;
}

bool wanted(Gate gate, bool a, bool b) {
    switch (gate) {
    case Gate::And:
        return a && b;
    case Gate::Or:
        return a || b;
    case Gate::Not:
        return !a;
    case Gate::Xor:
        break;
    }
    return a != b;
}

LogicCase logicCase(const Inputs& in, int x1, int x2) {
    const double sum = weightedSum(in, resized(Eigen::Vector2d(x1, x2), in.w.size()));
    const double output = respond(in, in.nonlinearity, sum);
    return {x1, x2, sum, output, output >= 0.5, wanted(in.gate, x1 == 1, x2 == 1)};
}

} // namespace

double weightedSum(const Inputs& in, const Vector& x) {
    // The bias is the weight of an input that is always 1.
    return dot(resized(in.w, in.w.size() + 1, in.bias), resized(x, x.size() + 1, 1));
}

double respond(const Inputs& in, Nonlinearity f, double sum) {
    return rate(in, squash(f, in.steepness * sum));
}

double respondToOneInput(const Inputs& in, int i, double value) {
    return respond(in, in.nonlinearity, dot(vec({in.w[i], in.bias}), vec({value, 1})));
}

double firingThreshold(const Inputs& in) {
    return halfway(in.nonlinearity) / in.steepness;
}

std::optional<double> chanceBelow(const Inputs& in, double y) {
    const bool counts = in.noiseKind == NoiseKind::Poisson;
    const bool atInputs = in.noiseAt == NoiseAt::Input;
    if (counts && atInputs)
        return std::nullopt;
    // Gaussian noise on every input adds up to Gaussian noise on the sum, |w| times as large.
    const double clean = atInputs ? weightedSum(in, in.x) : atNoise(in)[0];
    const double mean = counts ? std::max(clean, 0.0) : clean;
    const double sd = counts ? std::sqrt(mean) : in.sigma * (atInputs ? in.w.norm() : 1);
    if (sd == 0)
        return afterNoise(in, mean) < y ? 1 : 0;

    // The neuron never falls as its sum rises, so bisection finds the noisy value at which it reaches y.
    Range bracket{mean - 10 * sd, mean + 10 * sd + (counts ? 40 : 0)};
    for (int halving = 0; halving < 50; ++halving)
        (afterNoise(in, bracket.at(0.5)) < y ? bracket.min : bracket.max) = bracket.at(0.5);
    return counts ? poissonAtMost(mean, bracket.min) : gaussianBelow(mean, sd, bracket.min);
}

Results compute(const Inputs& in, const Progress& progress) {
    Results out;
    out.products = in.w.cwiseProduct(in.x);
    out.sum = weightedSum(in, in.x);
    out.output = respond(in, in.nonlinearity, out.sum);
    runTrials(in, progress, out);
    out.logic = {logicCase(in, 0, 0), logicCase(in, 0, 1), logicCase(in, 1, 0), logicCase(in, 1, 1)};
    for (const LogicCase& row : out.logic)
        out.gateCorrect += row.fires == row.wanted ? 1 : 0;
    return out;
}

} // namespace hillock::neuron
