#include "ui/lessons/sampling/pictures.h"

namespace hillock::sampling {
namespace {

Axis meanAxis(Range means, double trueMean, double height) {
    if (means.span() > 0.002 * std::abs(trueMean))
        return {.range = means, .name = Tr::tr("mean so far")};
    // The ticks would be long numbers that differ only in their last digits.
    Axis axis{.range = means, .name = Tr::tr("error so far")};
    for (const Tick& tick : roundTicks({means.min - trueMean, means.max - trueMean}, height, 30))
        axis.ticks.push_back({trueMean + tick.at, withSign(tick.at)});
    return axis;
}

} // namespace

void drawRunningMean(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    // Across runs the logarithm of the number of draws, so that the first ten and the last million both show.
    const int decades = std::max(2, static_cast<int>(std::ceil(std::log10(in.draws))));
    Axis across{.range = {0, 1.0 * decades}, .name = Tr::tr("draws so far")};
    for (int power = 0; power <= decades; ++power)
        across.ticks.push_back(
            {1.0 * power, power < 3 ? brief(std::pow(10, power)) : QString("10$^%1$").arg(power)});

    const double sd = std::sqrt(out.trueVariance);
    Range means{out.trueMean - 1.2 * sd, out.trueMean + 1.2 * sd};
    QPolygonF path;
    for (const MeanSoFar& soFar : out.runningMean) {
        path << QPointF(std::log10(soFar.draws), soFar.mean);
        means = means.including(soFar.mean);
    }
    across.logBase = 10;
    Panel& plot =
        figure.plot("running-mean", box, across, meanAxis(roundRange(means), out.trueMean, box.height()));

    QPolygonF funnel;
    for (int step = 0; step <= 40; ++step) {
        const double power = plot.x.at(step / 40.0);
        const double reach = 2 * standardError(out.trueVariance, std::pow(10, power));
        funnel.prepend({power, out.trueMean + reach});
        funnel.append({power, out.trueMean - reach});
    }
    plot.add(Area{funnel}, fill(Role::Noise, 0.13).opaque())
        .known("funnel")
        .named(Tr::tr("{noise:Two standard errors each way}"))
        .tip(Tr::tr("The mean of many draws lies in here about 95% of the time."));
    plot.rule({0, out.trueMean}, {plot.x.max, out.trueMean}, line(Role::Noise, 2))
        .known("true-mean")
        .named(Tr::tr("{noise:True mean}"))
        .tip(brief(out.trueMean, 7));
    const auto tip = [](Spot on) {
        return Tr::tr("*%1* after %2 draws").arg(brief(on.at.y(), 6), countText(std::pow(10, on.at.x())));
    };
    const QString name = Tr::tr("{output:Mean of the draws}");
    plot.add(Curve{path}, line(Role::Output, 2)).known("running-mean").named(name).tip([tip, path](Spot on) {
        const auto nearest =
            std::ranges::min(path, {}, [&](QPointF p) { return std::abs(p.x() - on.at.x()); });
        return tip({0, nearest});
    });
    plot.add(Dots{{path.last()}, 4.5}, fill(Role::Output)).named(name).tip(tip);
    plot.label({plot.x.at(0.9), out.trueMean}, Tr::tr("true mean"),
               {.role = Role::Noise,
                .size = type::body - 1,
                .bold = true,
                .side = side::above,
                .gap = 12,
                .avoid = true});
}

} // namespace hillock::sampling
