#include "core/lesson/define.h"
#include "core/lessons/noise/noise.h"

namespace hillock::noise {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::mean,
         {.key = "mean",
          .label = Tr::tr("Mean count {output:$λ$}"),
          .help = Tr::tr("The average number of spikes in a trial."),
          .range = {0, 1000},
          .slider = logarithmicStops(0.1, 100)}},
        {&Inputs::from,
         {.key = "from",
          .label = Tr::tr("From"),
          .help = Tr::tr("The lowest count that is marked."),
          .slider = linearStops(0, 150, 1)}},
        {&Inputs::to,
         {.key = "to",
          .label = Tr::tr("To"),
          .help = Tr::tr("The highest count that is marked."),
          .slider = linearStops(0, 150, 1)}},
        {&Inputs::view,
         fields::view({{"probability", Tr::tr("Probability")}, {"cumulative", Tr::tr("Cumulative")}})},
        {&Inputs::widen,
         {.key = "widen",
          .label = Tr::tr("Widen the area by ½"),
          .help =
              Tr::tr("Shows the Gaussian's area from half a count below the markers to half a count above."),
          .keptByPresets = true}},
    };
}

Preset meanPreset(const QString& name, double mean) {
    Edit changes = markOneSd(mean);
    changes.push_back({"mean", mean});
    return {name, changes};
}

void check(const Inputs& in) {
    if (in.from > in.to)
        throw BadInput("from", Tr::tr("%1 lies above “to”, which is %2. Use at most %2, or raise “to”.")
                                   .arg(in.from)
                                   .arg(in.to));
}

/// A marker that is moved past the other takes it along.
void adjust(Inputs& next, const Inputs& before) {
    if (next.to == before.to)
        next.to = std::max(next.to, next.from);
    else if (next.from == before.from)
        next.from = std::min(next.from, next.to);
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "noise",
        .title = Tr::tr("Noise"),
        .inputs = inputTable(),
        .results =
            {
                {&Results::variance, "variance", Tr::tr("Of both distributions. It equals the mean.")},
                {&Results::sd, "sd", Tr::tr("The standard deviation, the square root of the variance.")},
                {&Results::poissonInterval, "poisson_interval", Tr::tr("The chance that from ≤ count ≤ to.")},
                {&Results::gaussianInterval, "gaussian_interval",
                 Tr::tr("The Gaussian's area between the two markers.")},
                {&Results::gaussianCorrected, "gaussian_corrected",
                 Tr::tr("Its area between from − ½ and to + ½.")},
                {&Results::gaussianNegative, "gaussian_negative",
                 Tr::tr("Its area below zero, where no count can be.")},
                {&Results::largestGap, "largest_gap",
                 Tr::tr("The largest distance between a bar and the density, over counts from 0 up.")},
                {&Results::peakDensity, "peak_density", Tr::tr("The height of the Gaussian at its mean.")},
            },
        .presets = {meanPreset(Tr::tr("Mean 2: a poor fit"), 2), meanPreset(Tr::tr("Mean 25"), 25),
                    meanPreset(Tr::tr("Mean 50"), 50), meanPreset(Tr::tr("Mean 0.1"), 0.1)},
        .compute = quick(compute),
        .check = check,
        .adjust = adjust,
    });
}

} // namespace hillock::noise
