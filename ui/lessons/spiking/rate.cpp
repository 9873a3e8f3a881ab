#include "ui/lessons/spiking/pictures.h"

namespace hillock::spiking {
namespace {

/// Up to the ceiling, if that leaves the curve tall enough to read.
Range rateRange(const Results& out) {
    const double highest = std::max(out.sigmoid.top, out.measuredRate);
    const bool showsCeiling = out.ceiling && *out.ceiling < 4 * highest;
    return {0, 1.18 * std::max(highest, showsCeiling ? *out.ceiling : 0)};
}

void nameCurve(Panel& plot, const Curve& curve, double current, const QString& name, Role role,
               QPointF where) {
    const auto point =
        std::ranges::min_element(curve.points, {}, [&](QPointF p) { return std::abs(p.x() - current); });
    plot.label(*point, name,
               {.role = role, .bold = true, .side = where, .gap = 7, .avoid = true, .optional = true});
}

void drawCeiling(Panel& plot, const Maybe<double>& ceiling) {
    const bool shows = ceiling && plot.y.contains(*ceiling);
    const QString name = !ceiling ? Tr::tr("no rest, so no ceiling")
                         : shows  ? Tr::tr("ceiling $1 / t_{ref} = %1$").arg(brief(*ceiling, 3))
                                  : Tr::tr("the ceiling is far above, at %1").arg(brief(*ceiling, 3));
    if (shows)
        plot.rule({plot.x.min, *ceiling}, {plot.x.max, *ceiling}, line(Role::Quiet, 1.2).dashed())
            .known("ceiling")
            .named(Tr::tr("The ceiling"))
            .tip(Tr::tr("Even a neuron that charged at once would have to rest between spikes."));
    plot.label({plot.x.at(0.75), shows ? *ceiling : plot.y.max}, name,
               {.role = Role::Quiet, .side = side::above, .gap = 3, .avoid = true});
}

void drawCurves(Panel& plot, const Inputs& in, const Results& out) {
    if (in.showSigmoid) {
        const Curve sigmoid{plot.graph(out.sigmoid)};
        plot.add(sigmoid, line(Role::Quiet, 1.8))
            .known("sigmoid")
            .named(Tr::tr("The generic neuron's sigmoid"));
        nameCurve(plot, sigmoid, out.sigmoid.middle + 1.8 / out.sigmoid.steepness, Tr::tr("a sigmoid"),
                  Role::Quiet, side::aboveLeft);
    }
    const bool noisy = !out.noisyCurve.empty();
    const Curve clean = curveThrough(out.curve);
    plot.add(clean, line(Role::Output, noisy ? 2 : 3.4))
        .known("curve")
        .named(Tr::tr("The rate without noise"));
    nameCurve(plot, clean, plot.x.at(0.7), noisy ? Tr::tr("without noise") : Tr::tr("this neuron"),
              Role::Output, side::below);
    if (noisy) {
        const Curve rounded = curveThrough(out.noisyCurve);
        plot.add(rounded, line(Role::Noise, 3.4))
            .known("noisy curve")
            .named(Tr::tr("The mean rate with noise"));
        nameCurve(plot, rounded, out.sigmoid.middle - 1.2 / out.sigmoid.steepness, Tr::tr("with noise"),
                  Role::Noise, side::aboveLeft);
    }
}

} // namespace

void drawRate(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const QRectF frame = box.marginsRemoved(axisMargins);
    Panel& ground = figure.panel("silence", frame, out.currents, {0, 1});
    ground.add(Box{{QPointF(ground.x.min, 0), QPointF(1, 1)}}, fill(Role::Axis, 0.09).opaque())
        .named(Tr::tr("Below the threshold"))
        .tip(Tr::tr("The leak balances the current before $V$ reaches 1.\nOnly noise can fire the neuron."));
    Panel& plot =
        figure.plot("rate", frame, {.range = out.currents, .name = Tr::tr("current {input:$I$}")},
                    {.range = rateRange(out), .name = Tr::tr("spikes a second {output:$r$}"), .grid = true});
    drawCeiling(plot, out.ceiling);
    plot.label({(plot.x.min + 1) / 2, plot.y.at(0.62)}, Tr::tr("the leak\nwins"),
               {.role = Role::Quiet, .optional = true});
    drawCurves(plot, in, out);

    const Role role = in.sigma > 0 ? Role::Noise : Role::Output;
    const QPointF dot(in.current, out.noisyRate);
    plot.rule({in.current, 0}, dot, line(Role::Input, 2));
    const double step = decimalStep(plot.x.span());
    plot.knob("rate", dot, role)
        .named(Tr::tr("The neuron above"))
        .tip(Tr::tr("%1 spikes a second\n{quiet:Drag to change the current.}").arg(brief(out.noisyRate)))
        .drags({5 * step, 0}, [step](QPointF to) { return draggedTo("current", to.x(), step); });
    plot.label(dot, Tr::tr("*%1* a second").arg(fixed(out.noisyRate, 1)),
               {.role = role, .size = type::heading, .side = side::belowRight, .gap = 18, .avoid = true});
}

} // namespace hillock::spiking
