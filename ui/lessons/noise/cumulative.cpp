#include "core/math/distributions.h"
#include "ui/lessons/noise/pictures.h"

namespace hillock::noise {
namespace {

void addStaircase(Panel& plot, const Inputs& in, const Results& out) {
    QPolygonF stairs{{plot.x.min, poissonAtMost(in.mean, plot.x.min)}};
    QPolygonF corners;
    Segments marked;
    for (const Count& count : countsIn(plot, out)) {
        const QLineF step(count.k, stairs.last().y(), count.k, count.atMost);
        stairs << step.p1() << step.p2();
        corners << step.p2();
        if (in.from <= count.k && count.k <= in.to)
            marked.lines << step;
    }
    stairs << QPointF(plot.x.max, stairs.last().y());

    const QString name = Tr::tr("{output:Poisson, added up}");
    const auto tip = [mean = in.mean](Spot on) {
        const double k = std::floor(on.at.x() + 1e-6);
        return Tr::tr("$P(k ≤ %1)$ = *%2*").arg(brief(k), brief(poissonAtMost(mean, k)));
    };
    const bool roomy = isRoomy(plot);
    plot.add(Curve{stairs}, line(Role::Output, roomy ? 2 : 1.5)).known("stairs").named(name).tip(tip);
    plot.add(marked, line(Role::Output, roomy ? 5 : 3));
    if (roomy)
        plot.add(Dots{corners, 4.5}, fill(Role::Output)).named(name).tip(tip);
}

/// Carries the curve's height at two places across to a bracket at the right, which measures the rise.
void addRise(Panel& plot, const QLineF& rise, double place, Role role, const QString& chance) {
    const double x = plot.x.at(place);
    plot.add(Segments{{{rise.p1(), {x, rise.y1()}}, {rise.p2(), {x, rise.y2()}}}}, line(role, 1).faint(0.55));
    plot.rule({x, rise.y1()}, {x, rise.y2()}, line(role, 5))
        .known(role == Role::Output ? "poisson-rise" : "gaussian-rise")
        .named(coloured(role, Tr::tr("Rise over the marked counts")))
        .tip(Tr::tr("%1 − %2 = *%3*").arg(chanceText(rise.y2()), chanceText(rise.y1()), chance));
    plot.label({x, rise.center().y()}, chance,
               {.role = role,
                .bold = true,
                .side = role == Role::Output ? side::left : side::right,
                .gap = 8,
                .avoid = true});
}

void addSCurve(Panel& plot, const Inputs& in, const Results& out) {
    const auto pointAt = [mean = in.mean, sd = out.sd](double x) {
        return QPointF(x, gaussianBelow(mean, sd, x));
    };
    const Range shaded = shadedRange(in);
    addRise(plot, {pointAt(shaded.min), pointAt(shaded.max)}, 0.89, Role::Noise,
            chanceText(shadedArea(in, out)));
    plot.add(Curve{gaussianGraph(plot.x, in.mean, out.sd, gaussianBelow)}, line(Role::Noise, 3))
        .known("gaussian")
        .named(Tr::tr("{noise:Gaussian, added up}"))
        .tip([pointAt](Spot on) {
            return Tr::tr("area below %1 = *%2*").arg(fixed(on.at.x(), 2), brief(pointAt(on.at.x()).y()));
        });
    plot.add(Dots{{pointAt(shaded.min), pointAt(shaded.max)}, 4}, fill(Role::Noise, 0).opaque().outlined(2));
    plot.label(pointAt(in.mean - 1.3 * out.sd), Tr::tr("*Gaussian* $G(k)$"),
               {.role = Role::Noise,
                .size = type::heading,
                .side = side::aboveLeft,
                .gap = 14,
                .avoid = true,
                .backed = true});
}

} // namespace

Panel& drawCumulative(Figure& figure, const QRectF& box, Range counts, const Inputs& in, const Results& out) {
    Panel& plot =
        figure.plot("cumulative", box, {.range = counts, .whole = true},
                    {.range = {0, 1.04}, .name = Tr::tr("probability of $k$ or fewer"), .grid = true});
    for (const double k : {in.from, in.to})
        plot.rule({k, 0}, {k, plot.y.max}, line(Role::Text, 1));
    addRise(plot, QLineF(in.from, poissonAtMost(in.mean, in.from - 1), in.to, poissonAtMost(in.mean, in.to)),
            0.87, Role::Output, chanceText(out.poissonInterval));
    addStaircase(plot, in, out);
    if (in.mean > 0)
        addSCurve(plot, in, out);
    const double k = std::round(in.mean);
    plot.label({k, poissonAtMost(in.mean, k)}, Tr::tr("*Poisson*"),
               {.role = Role::Output,
                .size = type::heading,
                .side = side::aboveLeft,
                .gap = 10,
                .avoid = true,
                .backed = true});
    return plot;
}

} // namespace hillock::noise
