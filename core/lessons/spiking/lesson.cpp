#include "core/lesson/define.h"
#include "core/lessons/spiking/spiking.h"
#include "core/text/format.h"

#include <cmath>

namespace hillock::spiking {
namespace {

Field noiseField() {
    Field field = fields::sigma(
        Tr::tr("White noise in the current, measured by the standard deviation that it would give V."));
    field.range.max = 10;
    return field;
}

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::current,
         {.key = "current",
          .label = Tr::tr("Current {input:$I$}"),
          .help = Tr::tr("The steady input, given as the voltage that it would lead to. The threshold is 1."),
          .range = {-100, 100},
          .slider = linearStops(0, 5, 0.01)}},
        {&Inputs::tau,
         {.key = "tau",
          .label = Tr::tr("Leak time $τ$, in s"),
          .help = Tr::tr("The membrane's time constant, in seconds: the shorter, the leakier."),
          .range = {0.001, 10},
          .slider = logarithmicStops(0.002, 0.1)}},
        {&Inputs::refractory,
         {.key = "refractory",
          .label = Tr::tr("Rest $t_{ref}$, in s"),
          .help = Tr::tr("The refractory period: how many seconds the neuron rests at 0 after each spike."),
          .range = {0, 10},
          .slider = linearStops(0, 0.03, 0.0005)}},
        {&Inputs::sigma, noiseField()},
        {&Inputs::duration,
         {.key = "duration",
          .label = Tr::tr("Duration, in s"),
          .help = Tr::tr("How many seconds are simulated, starting from V = 0."),
          .range = {0.001, 100},
          .slider = logarithmicStops(0.05, 5)}},
        {&Inputs::seed, fields::seed()},
        {&Inputs::showSigmoid,
         {.key = "show_sigmoid",
          .label = Tr::tr("Compare with a sigmoid"),
          .help = Tr::tr("Draws a logistic with the same height, middle and rise as the rate curve on show."),
          .keptByPresets = true}},
    };
}

std::vector<Preset> presets() {
    return {
        {Tr::tr("Steady firing"), {}},
        {Tr::tr("Too weak to fire"), {{"current", 0.9}}},
        {Tr::tr("Weak and noisy"), {{"current", 0.9}, {"sigma", 0.35}, {"duration", 0.4}}},
        {Tr::tr("Near the ceiling"), {{"current", 4.5}, {"refractory", 0.02}}},
        {Tr::tr("No rest"), {{"current", 2}, {"tau", 0.02}, {"refractory", 0}}},
    };
}

void check(const Inputs& in) {
    constexpr double mostSpikes = 1e5;
    const double load =
        std::max(stepsOf(in) / limits::draws, in.duration * rateAt(in, in.current) / mostSpikes);
    if (load <= 1)
        return;
    const double longest = in.duration / load;
    const double grain = decimalStep(longest, 10);
    throw BadInput(
        "duration",
        Tr::tr("This run would pass the limit of 100,000 spikes or ten million steps. Use at most %1 s.")
            .arg(brief(std::floor(longest / grain) * grain)));
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "spiking",
        .title = Tr::tr("Spiking"),
        .inputs = inputTable(),
        .results =
            {
                {&Results::rate, "rate", Tr::tr("Spikes a second by the formula, without noise.")},
                {&Results::spikeTimes, "spike_times", Tr::tr("When the simulated neuron fired, in seconds.")},
                {&Results::measuredRate, "measured_rate",
                 Tr::tr("Its count of spikes, divided by the duration.")},
                {&Results::spikeCount, "spike_count", Tr::tr("That count.")},
                {&Results::noisyRate, "noisy_rate",
                 Tr::tr("The long-run rate under the noise, by Siegert's formula.")},
                {&Results::ceiling, "ceiling", Tr::tr("1 / refractory, which the rate never reaches.")},
            },
        .presets = presets(),
        .compute = compute,
        .check = check,
        .isHeavy = [](const Inputs& in) { return stepsOf(in) > 50000; },
    });
}

} // namespace hillock::spiking
