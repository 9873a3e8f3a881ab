#include "ui/lessons/noise/pictures.h"

namespace hillock::noise {

void drawGaps(Figure& figure, const QRectF& box, Range counts, const Inputs& in, const Results& out) {
    const bool cumulative = in.view == View::Cumulative;
    const auto gapOf = cumulative ? &Count::cumulativeGap : &Count::gap;
    const Count widest = std::ranges::max(out.counts, {}, [&](const Count& c) { return std::abs(c.*gapOf); });
    // The scale follows the plot above and not the gaps, so that a better fit looks better.
    const double least = cumulative || !out.peakDensity ? 0.06 : 0.1 * *out.peakDensity;
    const double reach = std::max(std::abs(widest.*gapOf), least);
    const double tick = roundStep(0.4 * reach);
    Panel& strip =
        figure.plot("gaps", box, {.range = counts, .name = Tr::tr("spike count $k$"), .whole = true},
                    {.range = {-1.1 * reach, 1.1 * reach},
                     .name = Tr::tr("difference"),
                     .grid = true,
                     .ticks = {{-tick, withSign(-tick)}, {0, "0"}, {tick, withSign(tick)}}});
    if (!out.largestGap) {
        strip.label({strip.x.at(0.5), 0}, literal(out.largestGap.reason()),
                    {.role = Role::Quiet, .backed = true, .fit = box.width()});
        return;
    }

    Bars higher{.width = barWidth(strip)};
    Bars lower = higher;
    for (const Count& count : countsIn(strip, out))
        (count.*gapOf > 0 ? higher : lower).tops << QPointF(count.k, count.*gapOf);
    const auto tip = [](Spot bar) {
        return Tr::tr("by *%1* at $k = %2$").arg(brief(std::abs(bar.at.y()), 3), brief(bar.at.x()));
    };
    const auto addSide = [&](const QString& id, const Bars& bars, Role role, const QString& name, double y) {
        strip.add(bars, fill(role)).known(id).named(coloured(role, name)).tip(tip);
        strip.label({strip.x.max, y}, name,
                    {.role = role, .size = type::body - 1, .side = side::left, .backed = true});
    };
    addSide("higher", higher, Role::Output, Tr::tr("Poisson is higher"), 0.7 * reach);
    addSide("lower", lower, Role::Noise, Tr::tr("Gaussian is higher"), -0.7 * reach);
    strip.rule({strip.x.min, 0}, {strip.x.max, 0}, line(Role::Axis, 1));
    // The staircase lies above the plain curve around the mean, which leaves the lower half free.
    const bool beneath = cumulative && !in.widen;
    strip.label(QPointF(widest.k, beneath ? 0 : widest.*gapOf),
                Tr::tr("{quiet:largest gap} *%1*").arg(brief(std::abs(widest.*gapOf), 2)),
                {.size = type::body - 1,
                 .side = beneath ? side::below : side::left,
                 .gap = beneath ? 4.0 : 18.0,
                 .avoid = true,
                 .backed = true});
}

} // namespace hillock::noise
