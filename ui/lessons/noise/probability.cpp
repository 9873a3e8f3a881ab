#include "core/math/distributions.h"
#include "ui/lessons/noise/pictures.h"

namespace hillock::noise {
namespace {

Area areaUnder(Range counts, const Inputs& in, const Results& out) {
    return {gaussianGraph(counts, in.mean, out.sd, gaussianDensity)
            << QPointF(counts.max, 0) << QPointF(counts.min, 0)};
}

/// 1 if there is room for names to the right of the hump, and −1 if they must go to its left.
double freeSide(const Panel& plot, const Inputs& in) {
    return plot.x.shareOf(in.mean) < 0.56 ? 1 : -1;
}

void nameOnFlank(Panel& plot, const Inputs& in, QPointF at, const QString& name, Role role) {
    plot.label(at, name,
               {.role = role,
                .size = type::heading,
                .side = {freeSide(plot, in), -1},
                .gap = 12,
                .avoid = true,
                .backed = true});
}

void addBars(Panel& plot, const Inputs& in, const Results& out) {
    Bars marked{.width = barWidth(plot)};
    Bars others = marked;
    for (const Count& count : countsIn(plot, out))
        (in.from <= count.k && count.k <= in.to ? marked : others).tops
            << QPointF(count.k, count.probability);
    const auto tip = [](Spot bar) {
        return Tr::tr("$P(k = %1)$ = *%2*").arg(brief(bar.at.x()), brief(bar.at.y()));
    };
    const Style pale =
        isRoomy(plot) ? fill(Role::Output, 0.25).opaque().outlined(1) : fill(Role::Output, 0.45).opaque();
    plot.add(others, pale).known("bars").named(Tr::tr("{output:Poisson probability}")).tip(tip);
    plot.add(marked, fill(Role::Output))
        .known("marked")
        .named(Tr::tr("{output:Poisson probability}, marked"))
        .tip(tip);
}

void addMarkerLines(Panel& plot, const Inputs& in) {
    for (const double k : {in.from, in.to})
        plot.rule({k, poissonProbability(in.mean, k)}, {k, plot.y.max}, line(Role::Text, 1.5));
}

void addImpossiblePart(Panel& plot, const Inputs& in, const Results& out) {
    if (*out.gaussianNegative < 0.0005)
        return;
    const QString percent = brief(100 * *out.gaussianNegative, 2);
    plot.add(areaUnder({plot.x.min, 0}, in, out), fill(Role::Noise, 0).hatched())
        .known("impossible")
        .named(Tr::tr("{noise:Area below zero}"))
        .tip(Tr::tr("%1% of the Gaussian, and none of the counts").arg(percent));

    const QPointF corner(plot.x.at(0.012), plot.y.at(0.52));
    const double x = -0.35 * out.sd;
    const QPointF inside(x, gaussianDensity(in.mean, out.sd, x) / 3);
    plot.rule({plot.x.at(0.06), plot.y.at(0.51)}, inside, line(Role::Text, 1));
    plot.add(Dots{{inside}, 2.5}, fill(Role::Text));
    plot.label(corner, Tr::tr("{noise:*%1% is impossible*}\n{quiet:no count is below 0}").arg(percent),
               {.side = side::aboveRight, .backed = true});
}

void addDensity(Panel& plot, const Inputs& in, const Results& out) {
    plot.add(Curve{gaussianGraph(plot.x, in.mean, out.sd, gaussianDensity)}, line(Role::Noise, 3).cased())
        .known("gaussian")
        .named(Tr::tr("{noise:Gaussian density}"))
        .tip([in, sd = out.sd](Spot on) {
            return Tr::tr("$g(%1)$ = *%2* per count")
                .arg(fixed(on.at.x(), 2), brief(gaussianDensity(in.mean, sd, on.at.x())));
        });
    const double x = in.mean + 1.1 * out.sd * freeSide(plot, in);
    nameOnFlank(plot, in, {x, gaussianDensity(in.mean, out.sd, x)}, Tr::tr("*Gaussian* $g(k)$"), Role::Noise);
    if (*out.peakDensity <= 1)
        return;
    plot.rule({plot.x.min, 1}, {plot.x.max, 1}, line(Role::Text, 1).dashed());
    plot.label({plot.x.max, 1},
               Tr::tr("{noise:*The curve passes 1*}\n{quiet:so its height is no probability}"),
               {.side = side::belowLeft, .gap = 6, .avoid = true});
}

/// Spells out the sum under the marked bars, while it is short enough to read.
void addTerms(Figure& figure, const Panel& plot, const Inputs& in, const Results& out) {
    QStringList terms;
    for (int k = std::max(in.from, 0); k <= in.to && terms.size() < 8; ++k)
        terms << coloured(Role::Output, chanceText(poissonProbability(in.mean, k)));
    if (terms.isEmpty())
        return;
    if (terms.size() > 6)
        terms = {terms[0], terms[1], QString(u'…'),
                 coloured(Role::Output, chanceText(poissonProbability(in.mean, in.to)))};
    const QString sum = coloured(Role::Output, '*' + chanceText(out.poissonInterval) + '*');
    Panel& row = figure.panel("terms", {plot.box.left(), plot.box.bottom() + 28, plot.box.width(), 26},
                              plot.x, {-1, 1});
    row.label({(in.from + in.to) / 2.0, -1}, terms.size() == 1 ? sum : terms.join(" + ") + " = " + sum,
              {.role = Role::Quiet, .side = side::above, .avoid = true, .fit = plot.box.width()});
}

} // namespace

Panel& drawProbability(Figure& figure, const QRectF& box, Range counts, const Inputs& in,
                       const Results& out) {
    const double tallest = std::max(std::ranges::max(out.counts, {}, &Count::probability).probability,
                                    out.peakDensity ? *out.peakDensity : 0);
    // A needle of a Gaussian runs off the top, so that the bars can still be seen.
    const Axis height{
        {0, 1.08 * std::min(tallest, 4.0)}, Tr::tr("probability (bars), density (curve)"), false, true};
    Panel& plot = figure.plot("probability", box, {.range = counts, .whole = true}, height);
    if (in.mean > 0) {
        const Range shaded = shadedRange(in);
        plot.add(areaUnder(shaded, in, out), fill(Role::Noise, 0.2).opaque())
            .known("area")
            .named(Tr::tr("{noise:Area under the Gaussian}"))
            .tip(Tr::tr("*%1* from %2 to %3")
                     .arg(chanceText(shadedArea(in, out)), exact(shaded.min), exact(shaded.max)));
    }
    addBars(plot, in, out);
    addMarkerLines(plot, in);
    if (in.mean > 0) {
        addImpossiblePart(plot, in, out);
        addDensity(plot, in, out);
    }
    const double k = std::ceil(in.mean + 1.9 * out.sd * freeSide(plot, in));
    nameOnFlank(plot, in, {k, poissonProbability(in.mean, k)}, Tr::tr("*Poisson counts*"), Role::Output);
    addTerms(figure, plot, in, out);
    return plot;
}

} // namespace hillock::noise
