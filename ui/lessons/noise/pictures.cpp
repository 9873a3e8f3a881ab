#include "ui/lessons/noise/pictures.h"

namespace hillock::noise {

QPolygonF gaussianGraph(Range counts, double mean, double sd, double (*f)(double, double, double)) {
    QPolygonF points;
    const auto addPoint = [&](double x) { points << QPointF(x, f(mean, sd, x)); };
    addPoint(counts.min);
    for (int step = -120; step <= 120; ++step)
        if (const double x = mean + sd * step / 24; counts.contains(x))
            addPoint(x);
    addPoint(counts.max);
    return points;
}

std::vector<Count> countsIn(const Panel& panel, const Results& out) {
    std::vector<Count> inside = out.counts;
    std::erase_if(inside, [&](const Count& count) { return !panel.x.contains(count.k); });
    return inside;
}

bool isRoomy(const Panel& panel) {
    return panel.box.width() / panel.x.span() > 14;
}

double barWidth(const Panel& panel) {
    // Wide bars would hide the area behind them, and gaps of a pixel or so would shimmer.
    if (panel.box.width() * panel.scale / panel.x.span() < 6)
        return 1;
    return isRoomy(panel) ? 0.44 : 0.6;
}

const Maybe<double>& shadedArea(const Inputs& in, const Results& out) {
    return in.widen ? out.gaussianCorrected : out.gaussianInterval;
}

QString chanceText(const Maybe<double>& chance) {
    // Far out in a tail, the exponent would only distract.
    return chance && *chance >= 1e-9 && *chance < 0.001 ? scientific(*chance, 3) : fixed(chance, 3);
}

} // namespace hillock::noise
