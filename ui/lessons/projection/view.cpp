#include "ui/lessons/projection/view.h"

#include "ui/lessons/projection/pictures.h"
#include "ui/math/tex.h"
#include "ui/plot/facts.h"

namespace hillock::projection {
namespace {

constexpr const char* xTerm = R"(\term{x,x arrow}{\input{\mathbf{x}}})";
constexpr const char* wTerm = R"(\term{w,w arrow}{\weight{\mathbf{w}}})";

QString columnOf(const Vector& v) {
    return QString(R"(\begin{bmatrix} \live{%1} \\ \live{%2} \end{bmatrix})")
        .arg(legible(v[0]), legible(v[1]));
}

QString factorOf(double value) {
    return tex::live(QString(value < 0 ? "(%1)" : "%1").arg(legible(value)));
}

Readout projectionReadout(const Results& out) {
    const QString caption = Tr::tr("The projection is an arrow");
    const QString formula =
        QString(R"(\term{z}{\output{\mathbf{z}}} = \dfrac{%1 \cdot %2}{%2 \cdot %2} \, %2)")
            .arg(xTerm, wTerm);
    if (!out.z)
        return texReadout(caption,
                          {formula + R"(\quad \quiet{\text{)" + Tr::tr("is undefined at w = 0") + "}}"});
    const double square = dot(out.w, out.w);
    const QString working =
        square == 0
            ? QString()
            : QString(
                  R"(= \dfrac{\term{turn}{\output{\live{%1}}}}{\weight{\live{%2}}} \term{w,w arrow}{\weight{%3}})")
                  .arg(legible(out.dot), legible(square), columnOf(out.w));
    return texReadout(caption,
                      {formula + working + QString(R"(= \term{z}{\output{%1}})").arg(columnOf(*out.z))});
}

Readout responseReadout(const Inputs& in, const Results& out) {
    const auto product = [&](int i) {
        return QString(R"(\weight{%1}{\times}\input{%2})").arg(factorOf(out.w[i]), factorOf(in.x[i]));
    };
    const QString byEntries = QString(R"(%1 \cdot %2 = %3 = \term{turn}{\output{\result{%4}}})")
                                  .arg(wTerm, xTerm, product(0) + " + " + product(1), legible(out.dot));
    const QString byAngle = QString(R"(= |%1| \, |%2| \term{angle,tuning}{\cos\theta})").arg(wTerm, xTerm);
    const QString working =
        out.cosine
            ? QString(R"(= \term{w,w arrow}{\weight{\live{%1}}} {\times} \term{x,x arrow}{\input{\live{%2}}})"
                      R"({\times} \term{angle,tuning}{%3})")
                  .arg(legible(out.lengthW), legible(out.lengthX), factorOf(*out.cosine))
            : R"(\quad \quiet{\text{)" + Tr::tr("has no angle") + "}}";
    return texReadout(Tr::tr("The response is a number"), {byEntries, byAngle + working}, 1.1);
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
    figure.readouts = {projectionReadout(out), responseReadout(in, out)};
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
              .slider = linearStops(-2, 2, 0.02)},
             &Results::across, slidTo);
    c.add("hold_length");
    c.add("unit_w");
    c.more(Tr::tr("Type the arrows, snap to the grid"));
    c.add("x", Role::Input);
    c.add("w", Role::Weight);
    c.add("snap");
    c.add("level_line");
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
