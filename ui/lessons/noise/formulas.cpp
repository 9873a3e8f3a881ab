#include "core/math/distributions.h"
#include "ui/lessons/noise/pictures.h"

namespace hillock::noise {
namespace {

Readout barsReadout(const Inputs& in, const Results& out) {
    return texReadout(Tr::tr("Sum of the marked bars"),
                      {QString(R"(\displaystyle \sum_{\term{from}{k = \live{%1}}}^{\term{to}{\live{%2}}})"
                               R"(\term{bars,marked}{\frac{\output{\lambda}^k e^{-\output{\lambda}}}{k!}})"
                               R"( = \term{marked}{\output{\result{%3}}})")
                           .arg(brief(std::max(in.from, 0)), brief(in.to), chanceText(out.poissonInterval))});
}

Readout areaReadout(const Inputs& in, const Results& out) {
    const Range shaded = shadedRange(in);
    return texReadout(in.widen ? Tr::tr("Area, ½ wider each side") : Tr::tr("Area under the curve"),
                      {QString(R"(\displaystyle \int_{\term{from}{\live{%1}}}^{\term{to}{\live{%2}}})"
                               R"(\term{gaussian}{\noise{g(k)}} \, dk = \term{area}{\noise{\result{%3}}})")
                           .arg(exact(shaded.min), exact(shaded.max), chanceText(shadedArea(in, out)))});
}

/// "= 0.815 − 0.199 = 0.616", tied to the bracket that measures it.
QString riseLine(const QString& bracket, const QString& colour, double top, double foot, double rise) {
    return QString(R"(= \live{%1} - \live{%2} = \term{%3}{%4{\result{%5}}})")
        .arg(fixed(top, 3), fixed(foot, 3), bracket, colour, chanceText(rise));
}

Readout stairsReadout(const Inputs& in, const Results& out) {
    return texReadout(
        Tr::tr("Rise of the staircase"),
        {QString(R"(\term{to}{\output{P}(k \le \live{%1})} - \term{from}{\output{P}(k < \live{%2})})")
             .arg(brief(in.to), brief(in.from)),
         riseLine("poisson-rise", R"(\output)", poissonAtMost(in.mean, in.to),
                  poissonAtMost(in.mean, in.from - 1), out.poissonInterval)});
}

Readout curveReadout(const Inputs& in, const Results& out) {
    const Range shaded = shadedRange(in);
    return texReadout(Tr::tr("Rise of the curve"),
                      {QString(R"(\term{to}{\noise{G}(\live{%1})} - \term{from}{\noise{G}(\live{%2})})")
                           .arg(exact(shaded.max), exact(shaded.min)),
                       riseLine("gaussian-rise", R"(\noise)", gaussianBelow(in.mean, out.sd, shaded.max),
                                gaussianBelow(in.mean, out.sd, shaded.min), *shadedArea(in, out))});
}

} // namespace

std::vector<Readout> readouts(const Inputs& in, const Results& out) {
    const Readout spread =
        texReadout(Tr::tr("Variance = mean"),
                   {QString(R"(\sigma^2 = \output{\lambda} = \output{\live{%1}})").arg(brief(in.mean)),
                    QString(R"(\sigma = \live{%1})").arg(brief(out.sd, 3))},
                   0.7);
    const bool cumulative = in.view == View::Cumulative;
    const Readout poisson = (cumulative ? stairsReadout : barsReadout)(in, out);
    if (!out.gaussianInterval)
        return {spread, poisson, {Tr::tr("The Gaussian"), Tr::tr("{quiet:undefined at mean 0}")}};
    return {spread, poisson, (cumulative ? curveReadout : areaReadout)(in, out)};
}

} // namespace hillock::noise
