#pragma once

#include "core/lesson/lesson.h"
#include "core/math/nonlinearity.h"

#include <array>

// The generic neuron: output = f(steepness · (w·x + bias)), with noise added at one of three places.
namespace hillock::neuron {

enum class View { Stages, Sweep, Logic };
enum class NoiseKind { Gaussian, Poisson };
enum class NoiseAt { Input, Sum, Output };
enum class Gate { And, Or, Not, Xor };
/// The curves drawn beside f. Those before None follow the order of Nonlinearity.
enum class Compare { Logistic, Arctan, Semilinear, Relu, Step, Linear, None, All };

struct Inputs {
    Vector x = vec({1, 1, 2.5, 1});
    Vector w = vec({2, 1, -2, 3});
    double bias = 0;
    Nonlinearity nonlinearity = Nonlinearity::Logistic;
    double steepness = 1;
    NoiseKind noiseKind = NoiseKind::Gaussian;
    double sigma = 0.1;
    NoiseAt noiseAt = NoiseAt::Output;
    bool rectify = false;
    int trials = 100;
    int seed = 1;
    View view = View::Stages;
    Compare compare = Compare::None;
    int sweep = 1;
    Gate gate = Gate::And;
};

/// One row of a truth table: inputs 1 and 2 are each off or on, and any others are 0.
struct LogicCase {
    int x1 = 0;
    int x2 = 0;
    double sum = 0;
    double output = 0;
    bool fires = false; ///< The output is ½ or more.
    bool wanted = false;
};

struct Results {
    Vector products;
    double sum = 0;
    double output = 0;
    Maybe<double> sampleMean;
    Maybe<double> sampleSd;
    std::vector<double> firstTrials; ///< Enough for a picture; the rest are only counted.
    std::array<LogicCase, 4> logic;
    int gateCorrect = 0;
};

/// w·x + bias.
double weightedSum(const Inputs& in, const Vector& x);
/// f(steepness · sum), held at 0 or above if rates are rectified.
double respond(const Inputs& in, Nonlinearity f, double sum);
/// The output when input i (from 0) has that value and all others are 0.
double respondToOneInput(const Inputs& in, int i, double value);
/// The sum at which the output reaches ½.
double firingThreshold(const Inputs& in);
/// The chance that a noisy trial comes out below y. It has no simple form for spike counts at the inputs.
std::optional<double> chanceBelow(const Inputs& in, double y);

Results compute(const Inputs& in, const Progress& progress = ignoreProgress);
Lesson lesson();

} // namespace hillock::neuron
