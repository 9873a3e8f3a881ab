#include "core/lesson/define.h"
#include "core/lessons/sampling/sampling.h"

namespace hillock::sampling {
namespace {

Stops drawStops() {
    Stops stops = linearStops(1, 9, 1);
    for (const double stop : logarithmicStops(10, limits::draws))
        stops.push_back(stop);
    return stops;
}

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::source,
         {.key = "source",
          .label = Tr::tr("Draw from"),
          .help = Tr::tr("Where the draws come from."),
          .choices = {{"hat", Tr::tr("A hat of slips")},
                      {"spikes", Tr::tr("Spike trains")},
                      {"gaussian", Tr::tr("A Gaussian")},
                      {"uniform", Tr::tr("Uniform, 0 to 1")}}}},
        {&Inputs::slips,
         {.key = "slips",
          .label = Tr::tr("Slips"),
          .help = Tr::tr("How many slips in the hat say 1, how many say 2, and so on."),
          .range = {0, limits::size},
          .slider = linearStops(0, 10, 1),
          .whole = true}},
        {&Inputs::jar,
         {.key = "jar",
          .label = Tr::tr("Show as marbles"),
          .help = Tr::tr(
              "Shows a hat of two numbers as a jar, with a red marble for each 1 and a blue for each 2.")}},
        {&Inputs::rate,
         {.key = "rate",
          .label = Tr::tr("Spikes a second"),
          .help = Tr::tr("The neuron's mean firing rate."),
          .range = {0, 1000},
          .slider = logarithmicStops(1, 500)}},
        {&Inputs::window,
         {.key = "window",
          .label = Tr::tr("Window (s)"),
          .help = Tr::tr("For how long spikes are counted in each trial."),
          .range = {0, 10},
          .slider = linearStops(0.01, 1, 0.01)}},
        {&Inputs::windowStart,
         {.key = "window_start",
          .label = Tr::tr("Opens at (s)"),
          .help = Tr::tr("When the counting starts, in seconds."),
          .range = {0, 10},
          .slider = linearStops(0, 1, 0.01)}},
        {&Inputs::mean,
         {.key = "mean",
          .label = Tr::tr("Mean {noise:$μ$}"),
          .help = Tr::tr("The centre of the Gaussian."),
          .slider = linearStops(0, 50, 0.5)}},
        {&Inputs::sd,
         {.key = "sd",
          .label = Tr::tr("Spread {noise:$σ$}"),
          .help = Tr::tr("The standard deviation of the Gaussian."),
          .range = {0, limits::size},
          .slider = linearStops(0.1, 10, 0.1)}},
        {&Inputs::draws,
         {.key = "draws",
          .label = Tr::tr("Draws {output:$n$}"),
          .help = Tr::tr("How many draws are taken. More draws extend the same sequence."),
          .range = {1, limits::draws},
          .slider = drawStops()}},
        {&Inputs::seed, fields::seed()},
    };
}

void check(const Inputs& in) {
    if (in.slips.sum() == 0)
        throw BadInput("slips", Tr::tr("An empty hat has nothing to draw. Put in at least one slip."));
}

bool isHeavy(const Inputs& in) {
    return in.draws > 300000 ||
           (in.source == Source::Spikes && in.rate * (in.windowStart + in.window) > 2000);
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "sampling",
        .title = Tr::tr("Sampling"),
        .inputs = inputTable(),
        .results =
            {
                {&Results::trueMean, "true_mean", Tr::tr("The mean of the source.")},
                {&Results::trueVariance, "true_variance", Tr::tr("The variance of the source.")},
                {&Results::sampleMean, "sample_mean", Tr::tr("The mean of the draws.")},
                {&Results::sampleVariance, "sample_variance", Tr::tr("Their variance, dividing by n − 1.")},
                {&Results::standardError, "standard_error",
                 Tr::tr("The typical error of a mean of n draws: the source's standard deviation over √n.")},
                {&Results::values, "values", Tr::tr("The centres of the histogram's bins.")},
                {&Results::counts, "counts", Tr::tr("How many draws fell in each bin.")},
                {&Results::probabilities, "probabilities", Tr::tr("The exact chance of each bin.")},
                {&Results::binWidth, "bin_width", Tr::tr("The width of every bin.")},
                {&Results::largestGap, "largest_gap",
                 Tr::tr("The largest distance between a bin's share of the draws and its exact chance.")},
                {&Results::lastDraw, "last_draw", Tr::tr("The value of draw n.")},
            },
        .presets = {{Tr::tr("The lecture's hat"), {{"draws", 1000}}},
                    {Tr::tr("100 red, 50 blue"), {{"slips", vec({100, 50})}, {"jar", true}, {"draws", 30}}},
                    {Tr::tr("250 spikes a second"),
                     {{"source", "spikes"}, {"rate", 250}, {"window_start", 0.05}}},
                    {Tr::tr("Gaussian, 25 ± 5"), {{"source", "gaussian"}, {"draws", 1000}}}},
        .compute = compute,
        .check = check,
        .isHeavy = isHeavy,
    });
}

} // namespace hillock::sampling
