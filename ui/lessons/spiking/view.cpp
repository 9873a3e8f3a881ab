#include "ui/lessons/spiking/view.h"

#include "core/lessons/lessons.h"
#include "ui/lessons/spiking/pictures.h"

namespace hillock::spiking {
namespace {

Readout rateReadout(const Inputs& in, const Results& out) {
    const QString caption = Tr::tr("The rate without noise: 1 / (rest + climb)");
    const QString result = marked(Role::Output, fixed(out.rate, 1));
    if (in.current <= 1)
        return {caption,
                Tr::tr("${input:I} = {input:%1} ≤ 1$, so $V$ never\npasses the threshold: %2")
                    .arg(brief(in.current), result),
                2};
    return {caption,
            QString("$1 / (t_{ref} + τ ln({input:I} / ({input:I} − 1)))$\n$= 1 / (%1 + %2) =$ %3")
                .arg(brief(in.refractory), brief(climbTime(in, in.current), 3), result),
            2};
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

    figure.readouts = {rateReadout(in, out),
                       {Tr::tr("Counted in this run"),
                        Tr::tr("$%1$ in $%2$ s\n$=$ %3")
                            .arg(out.spikeCount)
                            .arg(brief(in.duration), marked(Role::Text, fixed(out.measuredRate, 1)))},
                       {}};
    if (in.sigma > 0)
        figure.readouts.back() = {Tr::tr("Expected with noise"),
                                  marked(Role::Noise, fixed(out.noisyRate, 1))};
    else
        figure.readouts.back() = {Tr::tr("The ceiling"),
                                  out.ceiling
                                      ? "$1 / t_{ref}$\n$=$ " + marked(Role::Text, fixed(*out.ceiling, 1))
                                      : Tr::tr("none")};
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
