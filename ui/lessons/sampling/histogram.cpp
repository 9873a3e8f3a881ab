#include "ui/lessons/sampling/pictures.h"

namespace hillock::sampling {
namespace {

Axis valueAxis(const Inputs& in, const Results& out) {
    Axis axis{.range = out.usual, .name = Tr::tr("value"), .whole = drawsWholeNumbers(in)};
    if (in.source == Source::Hat)
        axis.name = isJar(in) ? Tr::tr("colour of the marble") : Tr::tr("number on the slip");
    if (in.source == Source::Spikes)
        axis.name = out.binWidth == 1 ? Tr::tr("spikes in the window")
                                      : Tr::tr("spikes in the window, %1 counts to a bar").arg(out.binWidth);
    if (isJar(in))
        axis.ticks = {{1, Tr::tr("red = 1")}, {2, Tr::tr("blue = 2")}};
    return axis;
}

QString binText(const Inputs& in, const Results& out, double centre) {
    if (drawsWholeNumbers(in) && out.binWidth == 1)
        return drawText(in, out, centre);
    const double half = (out.binWidth - (drawsWholeNumbers(in) ? 1 : 0)) / 2;
    return Tr::tr("%1 to %2").arg(drawText(in, out, centre - half), drawText(in, out, centre + half));
}

/// While draws are few, each is a block of its own, and the latest is solid.
void addBlocks(Panel& plot, const Bars& bars, const Results& out) {
    if (plot.box.height() / plot.y.span() < 5)
        return;
    // On held axes a bar can end millions of blocks above the plot.
    Segments cuts;
    for (const QPointF top : bars.tops)
        for (int level = 1; level < std::min(top.y(), plot.y.max); ++level)
            cuts.lines << QLineF(top.x() - bars.width / 2, level, top.x() + bars.width / 2, level);
    const QPointF latest =
        std::ranges::min(bars.tops, {}, [&](QPointF top) { return std::abs(top.x() - out.lastDraw); });
    plot.add(Bars{{latest}, bars.width, latest.y() - 1}, fill(Role::Output));
    plot.add(cuts, line(Role::Ground, 1));
}

} // namespace

void drawHistogram(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const Vector expected = in.draws * out.probabilities;
    const double tallest = std::max({out.counts.maxCoeff(), expected.maxCoeff(), 4.0});
    Panel& plot = figure.plot("histogram", box, valueAxis(in, out),
                              {.range = roundRange({0, 1.15 * tallest}),
                               .name = Tr::tr("times drawn"),
                               .whole = true,
                               .grid = true});
    Bars bars{.width = 0.84 * out.binWidth};
    Segments exactSteps;
    for (int bin = 0; bin < out.values.size(); ++bin) {
        const double left = out.values[bin] - out.binWidth / 2;
        bars.tops << QPointF(out.values[bin], out.counts[bin]);
        if (bin > 0)
            exactSteps.lines << QLineF(left, expected[bin - 1], left, expected[bin]);
        exactSteps.lines << QLineF(left, expected[bin], left + out.binWidth, expected[bin]);
    }
    const auto tip = [in, out](int bin) {
        return Tr::tr("%1: {output:*%2*} drawn, {noise:*%3*} expected")
            .arg(binText(in, out, out.values[bin]), countText(out.counts[bin]),
                 brief(in.draws * out.probabilities[bin], 3));
    };
    plot.add(bars, fill(Role::Output, 0.5).opaque())
        .known("counts")
        .named(Tr::tr("{output:The draws}"))
        .tip([tip](Spot bar) { return tip(bar.index); });
    addBlocks(plot, bars, out);
    plot.add(exactSteps, line(Role::Noise, 2.5))
        .known("exact")
        .named(Tr::tr("{noise:The exact distribution}"))
        .tip([tip](Spot step) { return tip(step.index / 2); });

    Eigen::Index peak = 0;
    expected.maxCoeff(&peak);
    plot.label({out.values[peak] + out.binWidth / 2, expected[peak]}, Tr::tr("exact"),
               {.role = Role::Noise,
                .bold = true,
                .side = side::aboveRight,
                .gap = 6,
                .avoid = true,
                .backed = true});
}

} // namespace hillock::sampling
