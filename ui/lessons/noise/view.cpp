#include "ui/lessons/noise/view.h"

#include "ui/lessons/noise/pictures.h"

namespace hillock::noise {
namespace {

/// Both distributions, and each marker unless it is so far off that they would shrink to a sliver.
Range shownCounts(const Inputs& in) {
    const double sd = std::sqrt(in.mean);
    const Range hump{in.mean - 3.4 * sd - 1, in.mean + 3.8 * sd + 2};
    const Range nearby{hump.at(-2), hump.at(3)};
    Range shown = hump;
    for (const int marker : {in.from, in.to})
        if (nearby.contains(marker))
            shown =
                shown.including(marker - 0.02 * hump.span() - 1).including(marker + 0.02 * hump.span() + 1);
    return shown;
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    const bool cumulative = in.view == View::Cumulative;
    figure.title = cumulative ? Tr::tr("The chance of $k$ spikes or fewer")
                              : Tr::tr("Spike counts: Poisson and Gaussian");
    figure.readouts = readouts(in, out);

    const QRectF room =
        figure.area().adjusted(axisMargins.left() + 14, markerRise + 22, -36, -axisMargins.bottom());
    const double stripHeight = 0.19 * room.height();
    const QRectF strip(room.left(), room.bottom() - stripHeight, room.width(), stripHeight);
    const QRectF box = room.adjusted(0, 0, 0, -stripHeight - 62);
    const Panel& plot =
        (cumulative ? drawCumulative : drawProbability)(figure, box, shownCounts(in), in, out);
    drawGaps(figure, strip, plot.x, in, out);
    drawMarkers(figure, plot, in);
}

void arrange(Controls& controls) {
    const auto stops = [](const Values& values) {
        return linearStops(0, std::floor(shownCounts({.mean = values["mean"].number()}).max), 1);
    };
    controls.slider("mean", Role::Output);
    controls.slider("from").stopsFrom(stops);
    controls.slider("to").stopsFrom(stops);
    controls.buttons(
        {{Tr::tr("Mark mean ± σ"), [](const Values& values) { return markOneSd(values["mean"].number()); }}});
    controls.add("widen");
}

} // namespace

LessonView view() {
    return {
        .id = "noise",
        .draw = typed(draw),
        .controls = arrange,
        .idea = Tr::tr(
            "Show a neuron the same thing twice, and it fires a different number of spikes. The count is "
            "roughly {output:Poisson}: a mean of {output:$λ$} gives $k$ spikes with probability "
            "$λ^k e^{−λ} / k!$, and the variance equals the mean. A {noise:Gaussian} with that mean "
            "and variance fits better as the mean grows."),
        .tries = {Tr::tr("Slide the mean from 0.1 to 100, and watch the gaps close."),
                  Tr::tr("Drag the two markers. A probability is a sum of bars, or an area."),
                  Tr::tr("Put both markers on one count. The area is 0 until you widen it."),
                  Tr::tr("Lower the mean until the curve passes 1. Can its height be a probability?")},
    };
}

} // namespace hillock::noise
