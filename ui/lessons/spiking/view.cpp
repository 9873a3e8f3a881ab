#include "ui/lessons/spiking/view.h"

#include "core/lessons/lessons.h"
#include "ui/lessons/spiking/pictures.h"

namespace hillock::spiking {
namespace {

Readout rateReadout(const Inputs& in, const Results& out) {
    const QString climb = in.current > 1 ? R"(\live[0.0000]{)" + fixed(climbTime(in, in.current), 4) + '}'
                                         : QString(R"(\infty)");
    return texReadout(
        in.current > 1 ? Tr::tr("The rate without noise is 1 / (rest + climb)")
                       : Tr::tr("Without noise, the climb never ends"),
        {QString(R"(\displaystyle \term{curve}{\output{r}} = \frac{1}{\term{rests,refractory}{t_\text{ref}})"
                 R"( + \term{voltage}{\tau \ln \frac{\input{I}}{\input{I} - 1}}})"
                 R"( = \frac{1}{\term{rests,refractory}{\live{%1}} + \term{voltage}{%2}})"
                 R"( = \term{curve}{\output{\result{%3}}})")
             .arg(fixed(in.refractory, 4), climb, fixed(out.rate, 1))},
        2.4);
}

Readout countReadout(const Inputs& in, const Results& out) {
    return texReadout(
        Tr::tr("Counted in this run"),
        {QString(
             R"(\displaystyle \frac{\term{spikes}{\output{\live[00]{%1}}}}{\live{%2} \, \mathrm{s}} = \result{%3})")
             .arg(QString::number(out.spikeCount), brief(in.duration), fixed(out.measuredRate, 1))});
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const double split = 0.49 * area.height();
    figure.title = Tr::tr("Where the sigmoid comes from");
    drawVoltage(figure,
                figure.heading({area.topLeft(), QSizeF(area.width(), split)},
                               Tr::tr("{quiet:1}  Charge, fire, rest:   $τ {d}V/{d}t = {input:I} − V$")),
                in, out);
    drawRate(figure,
             figure
                 .heading(area.adjusted(0, split, 0, 0),
                          Tr::tr("{quiet:2}  Forget the spikes, and keep their rate"))
                 .adjusted(0, -10, 0, 0),
             in, out);

    figure.readouts = {rateReadout(in, out), countReadout(in, out)};
}

void controls(Controls& c) {
    c.add("current", Role::Input);
    c.add("tau");
    c.add("refractory");
    c.add("sigma", Role::Noise);
    c.newDraws(Tr::tr("Run with new noise")).onlyWhen([](const Values& v) {
        return v["sigma"].number() > 0;
    });
    c.more(Tr::tr("Duration, seed, the sigmoid"));
}

} // namespace

Edit draggedTo(const QString& key, double value, double step) {
    return {{key, findLesson("spiking").field(key).range.clamp(snap(value, step))}};
}

LessonView view() {
    return {.id = "spiking",
            .draw = typed(draw),
            .controls = controls,
            .idea = Tr::tr(
                "A {input:*current*} charges a leaky membrane. At the threshold the neuron fires a "
                "{output:*spike*}, and rests. The leak silences weak currents and the rest caps the rate, "
                "so the rate bends like a sigmoid. The generic neuron keeps only that curve."),
            .tries = {Tr::tr("Drag the current below the threshold. Why does the voltage stop short?"),
                      Tr::tr("Drag the dot to the right. Does twice the current give twice the rate?"),
                      Tr::tr("Shorten the rest to nothing, and watch the ceiling."),
                      Tr::tr("Add noise, and watch the corner of the curve.")}};
}

} // namespace hillock::spiking
