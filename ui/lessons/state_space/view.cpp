#include "ui/lessons/state_space/view.h"

#include "ui/controls/player.h"
#include "ui/lessons/state_space/pictures.h"
#include "ui/math/tex.h"
#include "ui/plot/space.h"

namespace hillock::state_space {
namespace {

constexpr const char* stateTerm = R"(\term{state}{\output{\mathbf{y}}})";

/// Ties `tex` to the trace and the cell of neuron n, counted from 0.
QString neuronTerm(int n, const QString& tex) {
    return tex::term(QString("y%1,neuron%1").arg(n + 1), tex);
}

Readout stateReadout(const Inputs& in, const Results& out) {
    QStringList rates;
    for (int n = 0; n < 3; ++n)
        rates << neuronTerm(n, QString(R"(\output{\live[−0.00]{%1}})").arg(fixed(out.traces[n].now)));
    return texReadout(
        Tr::tr("The state: each rate, from rest"),
        {QString(R"(%1(\term{t}{\live{%2}}) = (%3, %4, %5))")
             .arg(stateTerm, fixed(in.t), neuronTerm(0, "y_1"), neuronTerm(1, "y_2"), neuronTerm(2, "y_3")),
         "= (" + rates.join(", ") + ')'},
        1.15);
}

Readout lengthReadout(const Results& out) {
    return texReadout(Tr::tr("Its distance from rest"),
                      {QString(R"(|%1| = \sqrt{%2 + %3 + %4} = \term{state}{\result{%5}})")
                           .arg(stateTerm, neuronTerm(0, "y_1^2"), neuronTerm(1, "y_2^2"),
                                neuronTerm(2, "y_3^2"), fixed(out.length))},
                      1.4);
}

Readout shapeReadout(const Maybe<int>& dimensions) {
    const std::array shapes{Tr::tr("one point"), Tr::tr("a line"), coloured(Role::Noise, Tr::tr("a plane")),
                            Tr::tr("3 dimensions")};
    return {Tr::tr("The path needs"), dimensions ? shapes.at(*dimensions) : Tr::tr("undefined"), 0.8};
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const double tracesWidth = std::max(0.39 * area.width(), 270.0);
    const auto unseen = drawRoom(figure, area.adjusted(-12, 0, -tracesWidth - 6, 0), in, out);
    drawTraces(figure, area.adjusted(area.width() - tracesWidth, 0, 0, 0), in, out, unseen);

    figure.title = unseen ? Tr::tr("From here, neuron %1 cannot be seen").arg(*unseen + 1)
                          : Tr::tr("Three firing rates are one moving point");
    figure.readouts = {stateReadout(in, out), lengthReadout(out), shapeReadout(out.dimensions)};
}

Playback playback(const Values& values) {
    const double end = values["t_max"].number();
    // One unit of time in a second, unless that would be over in a blink or take minutes.
    return {.range = {0, end}, .perSecond = std::clamp(1.0, end / 30, end / 2), .step = decimalStep(end, 20)};
}

void controls(Controls& c) {
    c.underFigure(new Player(c.state(), "t", playback));
    for (const char* key : {"y1", "y2", "y3", "t_max"})
        c.add(key);
    const auto along = [](int axis) {
        return Button{Tr::tr("Along axis %1").arg(axis + 1),
                      [axis](const Values&) { return lookAlong(axis); }};
    };
    const Inputs usual;
    const Edit corner{{"azimuth", usual.azimuth}, {"elevation", usual.elevation}, {"zoom", usual.zoom}};
    c.buttons({along(0), along(1)});
    c.buttons({along(2), {Tr::tr("Corner view"), [corner](const Values&) { return Edit(corner); }}});
    c.more(Tr::tr("Shadows, turn, tilt and zoom"));
}

} // namespace

LessonView view() {
    return {.id = "state-space",
            .draw = typed(draw),
            .controls = controls,
            .idea = Tr::tr(
                "Give each neuron an axis, and their {output:*rates*} become one point. As time passes, "
                "the point draws a path. Rates are measured from the resting rate, so a negative one "
                "means quieter than usual."),
            .tries = {Tr::tr("Press play. Watch one neuron, and then the point."),
                      Tr::tr("Drag the room round. Each shadow leaves out one neuron."),
                      Tr::tr("Look along axis 3. What is left of the path?"),
                      Tr::tr("Type your own formulas. Can you keep the path in a plane, or on a line?")}};
}

} // namespace hillock::state_space
