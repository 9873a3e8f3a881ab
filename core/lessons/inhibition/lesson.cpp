#include "core/lesson/define.h"
#include "core/lessons/inhibition/inhibition.h"
#include "core/pictures/pictures.h"

namespace hillock::inhibition {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::light,
         {.key = "light",
          .label = Tr::tr("Light {input:$*e*$}"),
          .help = Tr::tr("How much light falls on each receptor of the row."),
          .slider = linearStops(0, 5, 0.1)}},
        {&Inputs::strength,
         {.key = "strength",
          .label = Tr::tr("Strength {weight:$a$}"),
          .help = Tr::tr("Each receptor inhibits those d places away by strength · exp(−d / spread). A "
                         "negative strength excites them."),
          .slider = linearStops(0, 2, 0.01)}},
        {&Inputs::spread,
         {.key = "spread",
          .label = Tr::tr("Spread {weight:$λ$}"),
          .help = Tr::tr("The distance, in receptors, over which inhibition falls to 37%."),
          .range = {0.01, limits::size},
          .slider = linearStops(0.2, 8, 0.1)}},
        {&Inputs::wiring,
         {.key = "wiring",
          .label = Tr::tr("Wiring"),
          .help = Tr::tr("Whether a receptor inhibits by the light that it gets, or by its own response."),
          .choices = {{"feedforward", Tr::tr("Feedforward")}, {"feedback", Tr::tr("Feedback")}}}},
        {&Inputs::view, fields::view({{"bands", Tr::tr("Mach bands")},
                                      {"settling", Tr::tr("Settling")},
                                      {"edges", Tr::tr("Edges")}})},
        {&Inputs::receptor,
         {.key = "receptor",
          .label = Tr::tr("Chosen receptor"),
          .help = Tr::tr("Whose receptive field and settling are shown. Past the end of the row, the last."),
          .range = {1, limits::entries}}},
        {&Inputs::t,
         {.key = "t",
          .label = Tr::tr("Time $t$"),
          .help = Tr::tr("Since the light came on, in time constants of a receptor."),
          .range = {0, duration},
          .slider = linearStops(0, duration, 0.05)}},
        {&Inputs::image, fields::image()},
        {&Inputs::size, fields::imageSize()},
        {&Inputs::field,
         {.key = "field",
          .label = Tr::tr("Receptive field"),
          .help = Tr::tr("The shape of the field that filters the picture."),
          .choices = {{"centre-surround", Tr::tr("Centre and surround")}, {"oriented", Tr::tr("Oriented")}}}},
        {&Inputs::fieldWidth,
         {.key = "field_width",
          .label = Tr::tr("Width of the field"),
          .help = Tr::tr("The standard deviation of its Gaussian, in pixels. A surround is twice as wide."),
          .range = {0.5, 16},
          .slider = linearStops(0.5, 4, 0.1)}},
        {&Inputs::surround,
         {.key = "surround",
          .label = Tr::tr("Surround"),
          .help = Tr::tr("The surround's total weight, where the centre's is 1."),
          .range = {0, 2},
          .slider = linearStops(0, 1, 0.01)}},
        {&Inputs::orientation,
         {.key = "orientation",
          .label = Tr::tr("Orientation (°)"),
          .help = Tr::tr("The edge that an oriented field prefers, in degrees anticlockwise from level."),
          .range = {0, 180},
          .slider = linearStops(0, 180, 1)}},
        {&Inputs::slice,
         {.key = "slice",
          .label = Tr::tr("Slice"),
          .help = Tr::tr("The row of the picture that is plotted, from 0 at the top to 1 at the bottom."),
          .range = {0, 1},
          .slider = linearStops(0, 1, 0.01)}},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::response, "response", Tr::tr("The steady state: e − K e, or with feedback (I + K)⁻¹ e.")},
        {&Results::stable, "stable", Tr::tr("Whether the network settles. Without feedback it always does.")},
        {&Results::state, "state", Tr::tr("The activity at time t after the light comes on, from rest.")},
        {&Results::eigenvalues, "eigenvalues", Tr::tr("Of I + K, from even light to the finest stripes.")},
        {&Results::leastEigenvalue, "least_eigenvalue", Tr::tr("Feedback settles if this is positive.")},
        {&Results::evenGain, "even_gain", Tr::tr("The steady response to an even light of 1.")},
        {&Results::overshoot, "overshoot", Tr::tr("The most by which a response exceeds even_gain · light.")},
        {&Results::receptiveField, "receptive_field",
         Tr::tr("The weight of each light in the chosen receptor's steady response.")},
        {&Results::weights, "weights", Tr::tr("The field that filters the picture.")},
        {&Results::weightSum, "weight_sum",
         Tr::tr("Their sum, which is the field's response to even white.")},
        {&Results::filtered, "filtered",
         Tr::tr("The response at each pixel, with the picture mirrored at its edges.")},
    };
}

std::vector<Preset> presets() {
    const Change bands{"view", "bands"};
    const Change edges{"view", "edges"};
    const Vector ramp = Vector::LinSpaced(121, -3, 9).cwiseMax(1).cwiseMin(5);
    return {
        {Tr::tr("Staircase"), {bands}},
        {Tr::tr("Mach's ramp"),
         {bands,
          {"light", ramp.unaryExpr([](double e) { return snap(e, 0.1); })},
          {"spread", 8},
          {"strength", 0.3},
          {"receptor", 81}}},
        {Tr::tr("One edge"), {bands, {"light", staircase(2, 3)}, {"spread", 1}, {"receptor", 4}}},
        {Tr::tr("Strong feedback"),
         {{"view", "settling"}, {"light", staircase(2, 12)}, {"strength", 1.5}, {"receptor", 13}, {"t", 7}}},
        {Tr::tr("Outline a picture"), {edges, {"field_width", 0.8}}},
        {Tr::tr("Upright edges"), {edges, {"field", "oriented"}, {"orientation", 90}}},
    };
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.image != before.image)
        next.view = View::Edges; // A photo can be dropped on any view.
    if (next.light.size() != before.light.size())
        next.receptor = std::min<int>(next.receptor, next.light.size());
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "inhibition",
        .title = Tr::tr("Inhibition"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = presets(),
        .compute = compute,
        .adjust = adjust,
        .isHeavy = [](const Inputs& in) { return in.size > 128; },
    });
}

} // namespace hillock::inhibition
