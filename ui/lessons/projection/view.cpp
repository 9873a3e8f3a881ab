#include "ui/lessons/projection/view.h"

#include "ui/lessons/projection/pictures.h"
#include "ui/plot/facts.h"

namespace hillock::projection {
namespace {

Readout projectionReadout(const Results& out) {
    const QString formula =
        "${output:*z*} = ({input:*x*}·{weight:*w*} / {weight:*w*}·{weight:*w*}) {weight:*w*}$\n";
    if (!out.z)
        return {Tr::tr("The projection is an arrow"),
                formula + Tr::tr("{quiet:undefined, since} {weight:$*w*$} {quiet:has no direction}"), 1.3};
    const double square = dot(out.w, out.w);
    const QString working = square == 0 ? QString()
                                        : QString("$= (%1 / %2) {weight:%3}$ ")
                                              .arg(legible(out.dot), legible(square), legibleTuple(out.w));
    return {Tr::tr("The projection is an arrow"),
            formula + working + "$=$ " + marked(Role::Output, legibleTuple(out.z)), 1.3};
}

Readout responseReadout(const Results& out) {
    const QString result = marked(Role::Output, legible(out.dot));
    if (!out.cosine)
        return {Tr::tr("The response is a number"), "${weight:*w*}·{input:*x*} =$ " + result};
    return {Tr::tr("The response is a number"),
            QString("${weight:*w*}·{input:*x*} = |{weight:*w*}| |{input:*x*}| cos θ$\n"
                    "$= {weight:%1} × {input:%2} × %3 =$ %4")
                .arg(legible(out.lengthW), legible(out.lengthX),
                     QString(*out.cosine < 0 ? "(%1)" : "%1").arg(legible(out.cosine)), result)};
}

std::vector<Fact> factsOf(const Results& out) {
    return {
        factOf(Tr::tr("Angle $θ$"), out.angle, Tr::tr("From 0° to 180°."), inDegrees),
        factOf(Tr::tr("Cosine"), out.cosine,
               Tr::tr("1 along the weights, 0 across them and −1 against them.")),
        factOf(Tr::tr("Signed length of {output:$*z*$}"), out.signedLength,
               Tr::tr("The response divided by the length of the weights.")),
        factOf(Tr::tr("Distance $|{input:*x*} − {weight:*w*}|$"), out.distance, Tr::tr("From tip to tip."))};
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("What one neuron sees");
    figure.readouts = {projectionReadout(out), responseReadout(out)};
    const QRectF area = figure.area();
    const double beside = std::max(0.31 * area.width(), std::min(0.42 * area.width(), area.width() - 700));
    drawArrows(figure, area.adjusted(0, 0, -beside - 24, 0), in, out);
    const QRectF column = area.adjusted(area.width() - beside, 0, 0, 0);
    drawTuning(figure, addFacts(figure, column, factsOf(out)), in, out);
}

/// A slider that moves x, and shows one of the results. It needs that result to exist.
void addMover(Controls& c, const Field& field, Maybe<double> Results::* shown,
              Vector (*moved)(const Inputs&, double)) {
    const auto arrows = [](const Values& values) {
        return Inputs{values["x"].vector(), values["w"].vector()};
    };
    const auto read = [=](const Values& values) { return compute(arrows(values)).*shown; };
    c
        .add(new SliderControl(
            c.state(), field, Role::Input, [=](const Values& values) { return snap(*read(values), 0.01); },
            [=](const Values& values, double number) { return Edit{{"x", moved(arrows(values), number)}}; }))
        .onlyWhen([=](const Values& values) { return static_cast<bool>(read(values)); });
}

void controls(Controls& c) {
    addMover(c,
             {.key = "turn",
              .label = Tr::tr("Turn {input:$*x*$} (°)"),
              .help = Tr::tr("Turns x at its present length, in degrees anticlockwise from w."),
              .range = {-180, 180},
              .slider = linearStops(-179, 180, 1)}, // −180° reads back as 180°, at the far end.
             &Results::turn, turnedTo);
    addMover(c,
             {.key = "slide",
              .label = Tr::tr("Slide {input:$*x*$} across"),
              .help = Tr::tr("Moves x at right angles to w, which the neuron cannot see."),
              .slider = linearStops(-1.2, 1.2, 0.02)},
             &Results::across, slidTo);
    c.add("hold_length");
    c.add("unit_w");
    c.more(Tr::tr("Type the arrows, snap to the grid"));
    c.add("x", Role::Input);
    c.add("w", Role::Weight);
    c.add("snap");
}

} // namespace

LessonView view() {
    return {.id = "projection",
            .draw = typed(draw),
            .controls = controls,
            .idea =
                Tr::tr("A linear neuron reports how much of its {input:*input*} lies along its "
                       "{weight:*weights*}. That part is the {output:*projection*}, the shadow of "
                       "{input:$*x*$} on the line along {weight:$*w*$}. The neuron is blind to the rest."),
            .tries = {Tr::tr("Turn {input:$*x*$}. Where is the response greatest, and where is it 0?"),
                      Tr::tr("Slide {input:$*x*$} across {weight:$*w*$}. What stays the same?"),
                      Tr::tr("Drag {weight:$*w*$} to twice its length. Does {output:$*z*$} change? Does the "
                             "response?")}};
}

} // namespace hillock::projection
