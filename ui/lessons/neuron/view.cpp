#include "ui/lessons/neuron/view.h"

#include "ui/lessons/neuron/pictures.h"
#include "ui/math/tex.h"

namespace hillock::neuron {
namespace {

Readout sumReadout(const Inputs& in, const Results& out) {
    QStringList weights;
    QStringList inputs;
    for (int i = 1; i <= inputsDrawn; ++i) {
        weights << QString("w%1,synapse %1").arg(i);
        inputs << QString("x%1").arg(i);
    }
    return texReadout(
        Tr::tr("The weighted sum"),
        {QString(
             R"(\term{sum}{\text{sum}} = \term{%1}{\weight{\mathbf{w}}} \cdot \term{%2}{\input{\mathbf{x}}} + \term{bias,output}{b})")
             .arg(weights.join(','), inputs.join(',')),
         QString(R"(= %1 %2 = \term{sum}{\result{%3}})")
             .arg(tex::sum(in.w, in.x, "product %1,w%1,x%1,synapse %1"), tex::plus(in.bias, "bias,output"),
                  brief(out.sum))},
        1.6);
}

/// The TeX of f(k · sum), written out.
QString squashTex(Nonlinearity f) {
    const QString v = R"(k \cdot \text{sum})";
    switch (f) {
    case Nonlinearity::Logistic:
        return R"(\dfrac{1}{1 + e^{-)" + v + "}}";
    case Nonlinearity::Arctan:
        return R"(\dfrac{2}{\pi} \arctan()" + v + ')';
    case Nonlinearity::Semilinear:
        return R"(\min(1, \max(0, )" + v + "))";
    case Nonlinearity::Relu:
        return R"(\max(0, )" + v + ')';
    case Nonlinearity::Step:
        return R"(1 \text{ if } )" + v + R"( \ge 0 \text{, else } 0)";
    case Nonlinearity::Linear:
        break;
    }
    return v;
}

/// `dot` and `curve` are the ids of the marks that show the output and f.
Readout outputReadout(const Inputs& in, double output, const QString& dot, const QString& curve) {
    const bool rectifies = in.rectify && squash(in.nonlinearity, -1) < 0;
    const QString f = tex::term(curve, squashTex(in.nonlinearity));
    const QString y = tex::term(dot, R"(\output{y})");
    const QString formula = y + " = " + (rectifies ? R"(\max(0, )" + f + ')' : f);
    const QString result = " = " + tex::term(dot, R"(\output{\result{)" + fixed(output, 3) + "}}");
    const bool isShort = in.nonlinearity == Nonlinearity::Logistic;
    return texReadout(Tr::tr("The output, before noise"),
                      isShort ? QStringList{formula + result} : QStringList{formula, y + result});
}

std::vector<Readout> sweepReadouts(const Inputs& in) {
    const int i = in.sweep - 1;
    Inputs alone = in;
    alone.x = in.x.segment(i, 1);
    alone.w = in.w.segment(i, 1);
    const double sum = weightedSum(alone, alone.x);
    return {
        texReadout(Tr::tr("The sum, with the other inputs at 0"),
                   {QString(R"(\text{sum} = \weight{w_{\live{%1}}} \term{swept}{\input{x_{\live{%1}}}} + b)")
                        .arg(in.sweep),
                    QString(R"(= %1 %2 = \result{%3})")
                        .arg(tex::sum(alone.w, alone.x, "swept"), tex::plus(in.bias), brief(sum))}),
        outputReadout(in, respondToOneInput(in, i, in.x[i]), "swept", QString("curve %1").arg(in.sweep))};
}

std::vector<Readout> logicReadouts(const Inputs& in) {
    const QString sum = R"(\weight{w_1} \input{x_1} + \weight{w_2} \input{x_2} + b)";
    return {
        texReadout(Tr::tr("The neuron fires where"),
                   {QString(R"(\term{boundary}{%1 \ge \live{%2}})").arg(sum, brief(firingThreshold(in)))}),
        texReadout(Tr::tr("Its weights and bias"),
                   {QString(R"(\term{w}{\weight{\mathbf{w} = %1}})").arg(tex::tuple(resized(in.w, 2), 1)),
                    QString(R"(\term{threshold}{b = \live{%1}})").arg(fixed(in.bias))})};
}

void drawStages(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const auto column = [&](double from, double to, const QString& name) {
        return figure.heading(
            {area.left() + from * area.width(), area.top(), (to - from) * area.width(), area.height()}, name);
    };
    const QRectF summing = column(0, 0.485, Tr::tr("{quiet:1}  Weigh and sum"));
    const QRectF squashing = column(0.51, 0.84, Tr::tr("{quiet:2}  Squash"));
    const QRectF noise = column(0.855, 1, Tr::tr("{quiet:3}  Add noise"));

    const double stackWidth = 0.27 * summing.width();
    drawSynapses(figure, summing.adjusted(0, 0, -stackWidth - 4, 0), in);
    const QPointF sum =
        drawProducts(figure, summing.adjusted(summing.width() - stackWidth, 0, 0, 0), in, out);
    constexpr double belowAxis = 62;
    const QRectF curveBox = squashing.adjusted(34, 0, 0, -belowAxis);
    const Panel& curve = drawSquash(figure, curveBox, in, out);
    drawTrials(figure, noise.adjusted(0, 0, 0, -belowAxis), curve, in, out);

    // A wire carries the sum from the end of the stack to its place on the curve's axis.
    const QPointF arrival = clampedTo(curve.box, curve.toPage(QPointF(out.sum, curve.y.min)));
    const double gutter = summing.right() + 7;
    const double under = area.bottom() - 6;
    Panel& page = figure.page();
    page.add(Curve{{sum, {gutter, sum.y()}, {gutter, under}, {arrival.x(), under}}}, line(Role::Text, 2))
        .known("sum")
        .named(Tr::tr("The sum"))
        .tip(brief(out.sum));
    page.add(Arrow{{arrival.x(), under}, arrival + QPointF(0, 26)}, line(Role::Text, 2));
    page.add(Dots{{sum}, 4}, fill(Role::Text));
    page.label({arrival.x(), under - 14}, Tr::tr("sum *%1*").arg(brief(out.sum)),
               {.size = 16, .side = curve.x.shareOf(out.sum) < 0.4 ? side::right : side::left, .gap = 12});
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    switch (in.view) {
    case View::Stages:
        figure.title = Tr::tr("Sum, squash, add noise");
        figure.readouts = {sumReadout(in, out), outputReadout(in, out.output, "output", "curve")};
        drawStages(figure, in, out);
        break;
    case View::Sweep:
        figure.title = Tr::tr("One input at a time");
        figure.readouts = sweepReadouts(in);
        drawSweep(figure, in);
        break;
    case View::Logic:
        figure.title = Tr::tr("A neuron draws one line");
        figure.readouts = logicReadouts(in);
        drawLogic(figure, in, out);
        break;
    }
}

void controls(Controls& c) {
    c.add("gate").onlyWhen("view", {"logic"});
    c.slider("sweep")
        .stopsFrom([](const Values& v) { return linearStops(1, v["x"].vector().size(), 1); })
        .onlyWhen("view", {"sweep"});
    c.add("nonlinearity");
    c.add("bias");
    c.add("steepness");
    c.add("sigma", Role::Noise).onlyWhen("view", {"stages"}).onlyWhen("noise_kind", {"gaussian"});
    c.newDraws(Tr::tr("Run new trials")).onlyWhen("view", {"stages"});
    c.more(Tr::tr("Inputs, weights, other curves, where the noise enters"));
    c.add("x", Role::Input);
    c.add("w", Role::Weight);
    for (const char* key : {"compare", "noise_at", "noise_kind", "trials", "seed"})
        c.add(key).onlyWhen("view", {"stages"});
}

} // namespace

LessonView view() {
    return {
        .id = "neuron",
        .draw = typed(draw),
        .controls = controls,
        .idea = Tr::tr(
            "A neuron multiplies each {input:*input*} by a {weight:*weight*} and adds the products. A curve "
            "squashes that sum into an {output:*output*}, and {noise:*noise*} makes every trial differ."),
        .tries = {Tr::tr("Drag an input, and follow the change from left to right."),
                  Tr::tr("Raise the steepness until the curve is a step."),
                  Tr::tr("Under More, let the noise enter at the sum. Then drag the dot into saturation."),
                  Tr::tr("In Logic, look for weights that give XOR.")}};
}

} // namespace hillock::neuron
