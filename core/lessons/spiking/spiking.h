#pragma once

#include "core/lesson/lesson.h"

// The leaky integrate-and-fire neuron: tau · dV/dt = current − V. It fires at V = 1, and then rests at 0.
namespace hillock::spiking {

struct Inputs {
    double current = 1.5;
    double tau = 0.01;
    double refractory = 0.01;
    double sigma = 0; ///< The standard deviation that V would have if the neuron never fired.
    double duration = 0.2;
    int seed = 1;
    bool showSigmoid = true;
};

struct Sample {
    double at = 0;
    double value = 0;
};

/// One run, from V = 0.
struct Run {
    Vector spikeTimes;
    std::vector<Sample> voltage; ///< Enough for a picture: the highs and lows of each short stretch.
};

/// The generic neuron's curve: top · logistic(steepness · (current − middle)).
struct Sigmoid {
    double top = 0;
    double middle = 0;
    double steepness = 0;

    double operator()(double current) const;
};

struct Results {
    Vector spikeTimes;
    std::vector<Sample> voltage;
    double rate = 0;
    double noisyRate = 0;
    double measuredRate = 0;
    int spikeCount = 0;
    Maybe<double> ceiling;
    Range currents;                 ///< Those that the curves cover.
    std::vector<Sample> curve;      ///< Rate against current, without noise.
    std::vector<Sample> noisyCurve; ///< Empty if there is no noise.
    Sigmoid sigmoid;
};

/// The voltage at time t, if there were neither threshold nor noise.
double freeVoltage(const Inputs& in, double t);
/// How long a current above 1 takes to bring V from 0 to the threshold.
double climbTime(const Inputs& in, double current);
/// Spikes a second at that current, without noise.
double rateAt(const Inputs& in, double current);
/// The same on average under the noise, by Siegert's formula for the mean time to reach a threshold.
double noisyRateAt(const Inputs& in, double current);

/// How many steps, at most, the simulation takes.
double stepsOf(const Inputs& in);
Run simulate(const Inputs& in, const Progress& progress = ignoreProgress);

Results compute(const Inputs& in, const Progress& progress = ignoreProgress);
Lesson lesson();

} // namespace hillock::spiking
