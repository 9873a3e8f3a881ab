#include "ui/lessons/spiking/pictures.h"

namespace hillock::spiking {
namespace {

constexpr double spikeHeight = 40;
constexpr double pillRoom = 108;

QString milliseconds(double seconds) {
    return Tr::tr("%1 ms").arg(brief(1000 * seconds));
}

/// It holds still for the usual currents. A stronger one waits at the top edge.
Range voltageRange(const Results& out) {
    Range range{-0.12, 2.1};
    for (const Sample& sample : out.voltage)
        range = range.including(sample.value);
    if (range.min < -0.12)
        range.min = roundRange(range).min;
    return range;
}

void drawSpikes(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& strip = figure.panel("spikes", box, {0, in.duration}, {0, 1});
    Segments spikes;
    QList<qsizetype> numbers;
    for (qsizetype i = 0; i < out.spikeTimes.size(); ++i) {
        const double t = out.spikeTimes[i];
        if (spikes.lines.isEmpty() || t - spikes.lines.last().x1() > in.duration / box.width()) {
            spikes.lines << QLineF(t, 0, t, 1);
            numbers << i + 1;
        }
    }
    strip.rule({0, 0}, {in.duration, 0}, line(Role::Output, 1.5));
    strip.add(spikes, line(Role::Output, out.spikeCount > 100 ? 1 : 3))
        .known("spikes")
        .named(Tr::tr("Spikes"))
        .tip([numbers](Spot spot) {
            return Tr::tr("Number %1, at %2").arg(numbers.value(spot.index)).arg(milliseconds(spot.at.x()));
        });
    figure.page().label({box.right() + 14, box.center().y()},
                        out.spikeCount == 1 ? Tr::tr("1 spike") : Tr::tr("%1 spikes").arg(out.spikeCount),
                        {.role = Role::Output,
                         .size = type::heading,
                         .bold = true,
                         .side = side::right,
                         .fit = pillRoom - 10});
}

void drawRests(Panel& plot, const Inputs& in, const Results& out) {
    if (out.spikeCount > 100 || in.refractory == 0)
        return;
    Bars rests{.width = in.refractory};
    for (const double t : out.spikeTimes)
        rests.tops << QPointF(t + in.refractory / 2, 1);
    plot.add(rests, fill(Role::Axis, 0.16).opaque())
        .known("rests")
        .named(Tr::tr("Refractory period"))
        .tip(Tr::tr("For %1 after a spike, the neuron cannot charge.").arg(milliseconds(in.refractory)));
}

/// Shown on the first spike: the climb that it cut short, and the rest that follows it.
void annotateFirstSpike(Panel& plot, const Inputs& in, double t) {
    if (in.sigma == 0)
        plot.add(Curve{plot.graph([&](double at) { return at < t ? NAN : freeVoltage(in, at); })},
                 line(Role::Input, 1.5).faint(0.55))
            .named(Tr::tr("Where $V$ would go without a threshold"));
    const QPointF end(t + in.refractory, 0);
    const double step = decimalStep(in.duration, 1000);
    plot.knob("refractory", end, Role::Text)
        .named(Tr::tr("The end of the refractory period"))
        .tip(Tr::tr("%1 after the spike\n{quiet:Drag to change it.}").arg(milliseconds(in.refractory)))
        .drags({5 * step, 0}, [t, step](QPointF to) { return draggedTo("refractory", to.x() - t, step); });
    if (in.refractory > 18 * in.duration / plot.box.width() && plot.x.contains(end.x()))
        plot.label({t + in.refractory / 2, 0.6}, Tr::tr("rest"),
                   {.role = Role::Quiet, .size = type::small, .optional = true, .upright = true});
}

} // namespace

void drawVoltage(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const QRectF frame = box.adjusted(axisMargins.left(), spikeHeight + 14, -pillRoom, -axisMargins.bottom());
    drawSpikes(figure, {frame.left(), box.top(), frame.width(), spikeHeight}, in, out);
    Panel& plot =
        figure.plot("voltage", frame, {.range = {0, in.duration}, .name = Tr::tr("time, in seconds")},
                    {.range = voltageRange(out), .name = Tr::tr("voltage $V$"), .whole = true});
    drawRests(plot, in, out);
    plot.rule({0, 1}, {in.duration, 1}, line(Role::Quiet, 1.2).dashed())
        .named(Tr::tr("The threshold"))
        .tip(Tr::tr("At $V$ = 1 the neuron fires, and falls back to 0."));
    plot.rule({0, in.current}, {in.duration, in.current}, line(Role::Input, 2))
        .named(Tr::tr("The current"))
        .tip(Tr::tr("$V$ heads for %1, where the leak would balance it.").arg(brief(in.current)));
    if (out.spikeCount > 0)
        annotateFirstSpike(plot, in, out.spikeTimes[0]);
    const bool busy = in.sigma > 0 || out.spikeCount > 60;
    plot.add(curveThrough(out.voltage), line(Role::Text, busy ? 1 / plot.scale : 2.2))
        .known("voltage")
        .named(Tr::tr("Voltage"));

    const double middle = frame.right() + pillRoom / 2 + 2;
    Panel& gauge = figure.panel("gauge", {middle - 1, frame.top(), 2, frame.height()}, {-1, 1}, plot.y);
    gauge.pill("current", {0, in.current}, "$I$ = " + brief(in.current, 3), Role::Input, Qt::Vertical)
        .named(Tr::tr("The current"))
        .tip(Tr::tr("$I$ = %1\n{quiet:Drag it below the threshold, and the spikes stop.}")
                 .arg(brief(in.current)))
        .drags({0, 0.05}, [](QPointF to) { return draggedTo("current", to.y(), 0.01); });
    plot.label({in.duration, 1}, Tr::tr("threshold"),
               {.role = Role::Quiet, .side = side::aboveLeft, .gap = 3, .avoid = true, .backed = true});
}

} // namespace hillock::spiking
