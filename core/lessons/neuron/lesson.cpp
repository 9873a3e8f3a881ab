#include "core/lesson/define.h"
#include "core/lessons/neuron/neuron.h"

namespace hillock::neuron {
namespace {

std::vector<Choice> comparisons() {
    std::vector<Choice> choices = fields::nonlinearity().choices;
    choices.push_back({"none", Tr::tr("Nothing")});
    choices.push_back({"all", Tr::tr("All the others")});
    return choices;
}

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::x,
         {.key = "x",
          .label = Tr::tr("Inputs {input:$*x*$}"),
          .help = Tr::tr("The firing rates that reach the neuron."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::w,
         {.key = "w",
          .label = Tr::tr("Weights {weight:$*w*$}"),
          .help = Tr::tr("One synapse for each input: a positive weight excites, a negative one inhibits."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::bias, fields::bias()},
        {&Inputs::nonlinearity, fields::nonlinearity()},
        {&Inputs::steepness, fields::steepness()},
        {&Inputs::noiseKind,
         {.key = "noise_kind",
          .label = Tr::tr("Kind of noise"),
          .help = Tr::tr(
              "Gaussian noise is added to a value; a Poisson count replaces it, and has it as its mean."),
          .choices = {{"gaussian", Tr::tr("Added Gaussian")}, {"poisson", Tr::tr("Poisson spike count")}}}},
        {&Inputs::sigma, fields::sigma(Tr::tr("The standard deviation of Gaussian noise."))},
        {&Inputs::noiseAt,
         {.key = "noise_at",
          .label = Tr::tr("Noise enters"),
          .help = Tr::tr("Where the noise enters the neuron."),
          .choices = {{"input", Tr::tr("At each input")},
                      {"sum", Tr::tr("At the sum, before f")},
                      {"output", Tr::tr("At the output, after f")}}}},
        {&Inputs::rectify,
         {.key = "rectify",
          .label = Tr::tr("Rectify"),
          .help = Tr::tr(
              "A negative output, with or without noise, becomes 0. So does the mean of a spike count.")}},
        {&Inputs::trials,
         {.key = "trials",
          .label = Tr::tr("Trials"),
          .help = Tr::tr("How many times the noisy neuron is run."),
          .range = {1, limits::draws},
          .slider = logarithmicStops(10, 10000)}},
        {&Inputs::seed, fields::seed()},
        {&Inputs::view,
         fields::view(
             {{"stages", Tr::tr("Three stages")}, {"sweep", Tr::tr("Sweep")}, {"logic", Tr::tr("Logic")}})},
        {&Inputs::compare,
         {.key = "compare",
          .label = Tr::tr("Compare with"),
          .help = Tr::tr("Other non-linearities to draw beside f."),
          .choices = comparisons()}},
        {&Inputs::sweep,
         {.key = "sweep",
          .label = Tr::tr("Input to sweep"),
          .help = Tr::tr("The input that the sweep view varies, with the others at 0."),
          .range = {1, limits::entries}}},
        {&Inputs::gate,
         {.key = "gate",
          .label = Tr::tr("Gate to build"),
          .help = Tr::tr("The truth table that the logic view asks of inputs 1 and 2."),
          .choices = {{"and", Tr::tr("AND")},
                      {"or", Tr::tr("OR")},
                      {"not", Tr::tr("NOT")},
                      {"xor", Tr::tr("XOR")}}}},
    };
}

Preset gatePreset(const QString& name, const char* gate, const Vector& w, double bias) {
    return {name,
            {{"view", "logic"},
             {"gate", gate},
             {"nonlinearity", "step"},
             {"x", vec({1, 0})},
             {"w", w},
             {"bias", bias},
             {"sigma", 0}}};
}

std::vector<Preset> presets() {
    const Change lectureX{"x", vec({2, 3, 0, 1})};
    const Change stages{"view", "stages"};
    return {
        {Tr::tr("Lecture example"), {stages, lectureX}},
        {Tr::tr("Logistic and arctan"), {stages, lectureX, {"bias", -4}, {"compare", "arctan"}}},
        {Tr::tr("Spike counts"),
         {stages, lectureX, {"bias", -4}, {"nonlinearity", "relu"}, {"noise_kind", "poisson"}}},
        gatePreset(Tr::tr("AND"), "and", vec({1, 1}), -1.5),
        gatePreset(Tr::tr("OR"), "or", vec({1, 1}), -0.5),
        gatePreset(Tr::tr("NOT"), "not", vec({-1, 0}), 0.5),
    };
}

double drawsOf(const Inputs& in) {
    return static_cast<double>(in.trials) * (in.noiseAt == NoiseAt::Input ? in.x.size() : 1);
}

void check(const Inputs& in) {
    if (in.w.size() != in.x.size())
        throw BadInput("w",
                       Tr::tr("There are %1 weights, but x has %2 entries. Give one weight for each input.")
                           .arg(in.w.size())
                           .arg(in.x.size()));
    if (in.sweep > in.x.size())
        throw BadInput("sweep", Tr::tr("There is no input %1. Use 1 to %2.").arg(in.sweep).arg(in.x.size()));
    if (drawsOf(in) > limits::draws)
        throw BadInput(
            "trials",
            Tr::tr("Noise on %1 inputs would pass the limit of ten million draws. Use at most %2 trials.")
                .arg(in.x.size())
                .arg(limits::draws / in.x.size()));
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.x.size() != before.x.size())
        next.w = resized(next.w, next.x.size(), 1);
    else if (next.w.size() != before.w.size())
        next.x = resized(next.x, next.w.size(), 1);
    if (next.sweep == before.sweep)
        next.sweep = std::min<int>(next.sweep, next.x.size());
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "neuron",
        .title = Tr::tr("Neuron"),
        .inputs = inputTable(),
        .results =
            {
                {&Results::sum, "sum", Tr::tr("w·x + bias.")},
                {&Results::output, "output", Tr::tr("f(steepness · sum), without noise.")},
                {&Results::sampleMean, "sample_mean", Tr::tr("The mean of the noisy trials.")},
                {&Results::sampleSd, "sample_sd", Tr::tr("Their standard deviation, dividing by n − 1.")},
                {&Results::gateCorrect, "gate_correct",
                 Tr::tr("How many of the gate's four cases are right, where an output of ½ or more is on.")},
            },
        .presets = presets(),
        .compute = compute,
        .check = check,
        .adjust = adjust,
        .isHeavy = [](const Inputs& in) { return drawsOf(in) > 50000; },
    });
}

} // namespace hillock::neuron
