#include "core/formula/formula.h"
#include "core/lesson/camera_fields.h"
#include "core/lesson/define.h"
#include "core/lessons/state_space/state_space.h"
#include "core/text/format.h"

namespace hillock::state_space {
namespace {

constexpr double longestTime = 1000;

Field formulaField(int neuron) {
    return {.key = QString("y%1").arg(neuron),
            .label = Tr::tr("Neuron %1, {output:$y_%1$}$(t)$").arg(neuron),
            .help = Tr::tr("The rate of neuron %1 above its resting rate, as a formula in t such as "
                           "cos(2t), t^2 or exp(-t).")
                        .arg(neuron)};
}

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::y1, formulaField(1)},
        {&Inputs::y2, formulaField(2)},
        {&Inputs::y3, formulaField(3)},
        {&Inputs::t,
         {.key = "t",
          .label = Tr::tr("Time $t$"),
          .help = Tr::tr("The moment that is shown, from 0 to t_max."),
          .range = {0, longestTime}}},
        {&Inputs::tMax,
         {.key = "t_max",
          .label = Tr::tr("End time"),
          .help = Tr::tr("The path is drawn from t = 0 to this time."),
          .range = {0.01, longestTime},
          .slider = linearStops(0.5, 30, 0.5)}},
        {&Inputs::shadows,
         {.key = "shadows",
          .label = Tr::tr("Shadows on the walls"),
          .help = Tr::tr("Each shadow is the path without one of its neurons."),
          .keptByPresets = true}},
        {&Inputs::azimuth, fields::azimuth()},
        {&Inputs::elevation, fields::elevation()},
        {&Inputs::zoom, fields::zoom()},
    };
}

Preset pathPreset(const QString& name, const std::array<const char*, 3>& y, double t, double tMax) {
    return {name, {{"y1", y[0]}, {"y2", y[1]}, {"y3", y[2]}, {"t", t}, {"t_max", tMax}}};
}

std::vector<Preset> presets() {
    return {
        {Tr::tr("Lecture example"), {}},
        pathPreset(Tr::tr("Decaying spiral"), {"e^(-t/10) cos(t)", "e^(-t/10) sin(t)", "e^(-t/10)"}, 11, 25),
        pathPreset(Tr::tr("Two in lockstep"), {"cos(t)", "cos(t)", "sin(2t)"}, 4, 6.5),
    };
}

void check(const Inputs& in) {
    for (int neuron = 1; const QString& text : in.formulas()) {
        try {
            const Formula parsed(text, {"t"});
        } catch (const BadInput& bad) {
            throw BadInput(QString("y%1").arg(neuron), bad.message());
        }
        ++neuron;
    }
    if (in.t > in.tMax)
        throw BadInput("t", Tr::tr("%1 is after the end time. Use 0 to %2, or raise t_max.")
                                .arg(exact(in.t), exact(in.tMax)));
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.tMax != before.tMax)
        next.t = std::min(next.t, next.tMax);
    else
        next.tMax = std::max(next.t, next.tMax);
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "state-space",
        .title = Tr::tr("State space"),
        .inputs = inputTable(),
        .results =
            {
                {&Results::state, "state", Tr::tr("The three rates at time t.")},
                {&Results::length, "length", Tr::tr("The state's Euclidean length: its distance from rest.")},
                {&Results::dimensions, "dimensions",
                 Tr::tr("0 if the whole path is a point, 1 if it keeps to a line, 2 to a plane, or else 3.")},
            },
        .presets = presets(),
        .compute = quick(compute),
        .check = check,
        .adjust = adjust,
        .isHeavy = [](const Inputs& in) { return in.tMax > 100 || (in.y1 + in.y2 + in.y3).size() > 120; },
    });
}

} // namespace hillock::state_space
