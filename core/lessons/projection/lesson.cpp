#include "core/lesson/define.h"
#include "core/lessons/projection/projection.h"
#include "core/math/compare.h"

namespace hillock::projection {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::x,
         {.key = "x",
          .label = Tr::tr("Input {input:$*x*$}"),
          .help = Tr::tr("The two rates that reach the neuron."),
          .slider = linearStops(-3, 3, 0.05),
          .length = {2, 2}}},
        {&Inputs::w,
         {.key = "w",
          .label = Tr::tr("Weights {weight:$*w*$}"),
          .help = Tr::tr("The strengths of its two synapses."),
          .slider = linearStops(-3, 3, 0.05),
          .length = {2, 2}}},
        {&Inputs::holdLength,
         {.key = "hold_length",
          .label = Tr::tr("Hold length of {input:$*x*$}"),
          .help = Tr::tr("Dragging x only turns it.")}},
        {&Inputs::unitW,
         {.key = "unit_w",
          .label = Tr::tr("Hold {weight:$*w*$} at length 1"),
          .help = Tr::tr("Scales w to length 1, so that the response is the signed length of z.")}},
        {&Inputs::snapToGrid,
         {.key = "snap",
          .label = Tr::tr("Snap to the grid"),
          .help = Tr::tr("A dragged tip lands on the grid. One whose length is held turns 15° at a time.")}},
        {&Inputs::levelLine,
         {.key = "level_line",
          .label = Tr::tr("Line of equal response"),
          .help = Tr::tr("Shows all the inputs that give the same response as x.")}},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::dot, "dot", Tr::tr("w·x, the neuron's response.")},
        {&Results::z, "z", Tr::tr("The projection of x on w, (x·w / w·w) w.")},
        {&Results::zMinusX, "z_minus_x", Tr::tr("The arrow from x to z, at right angles to w.")},
        {&Results::signedLength, "signed_length", Tr::tr("x·w / |w|: negative if z points against w.")},
        {&Results::cosine, "cosine", Tr::tr("The cosine of the angle between x and w.")},
        {&Results::angle, "angle", Tr::tr("The angle between x and w, from 0 to 180 degrees.")},
        {&Results::distance, "distance", Tr::tr("|x − w|.")},
        {&Results::turn, "turn", Tr::tr("The angle, negative if x is clockwise from w.")},
        {&Results::lengthX, "length_x", Tr::tr("|x|.")},
        {&Results::lengthW, "length_w", Tr::tr("|w|.")},
        {&Results::peak, "peak", Tr::tr("|w| |x|, the greatest response to any input as long as x.")},
    };
}

void check(const Inputs& in) {
    if (in.unitW && in.w.isZero(0))
        throw BadInput("w", Tr::tr("Weights of length 0 cannot be held at length 1. "
                                   "Give w a direction, or leave unit_w off."));
}

void adjust(Inputs& next, const Inputs& before) {
    const Maybe<Vector> unit = unitVector(next.w);
    if (unit && next.unitW && (!before.unitW || next.w != before.w))
        next.w = *unit;
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "projection",
        .title = Tr::tr("Projection"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = {{Tr::tr("Lecture example"), {}},
                    {Tr::tr("Perpendicular"), {{"x", vec({-0.85, 1.7})}}},
                    {Tr::tr("Opposite"), {{"x", vec({-1.7, -0.85})}}}},
        .compute = quick(compute),
        .check = check,
        .adjust = adjust,
    });
}

} // namespace hillock::projection
