#include "core/math/distributions.h"
#include "ui/lessons/sampling/pictures.h"

#include <numbers>

namespace hillock::sampling {
namespace {

/// The axis holds still while it can, so that a slider moves the curve and not just the ticks.
Range shownValues(const Inputs& in, const Results& out) {
    const Range steady = Range{0, 50}.including(in.mean - 3 * in.sd).including(in.mean + 3 * in.sd);
    return steady.span() <= 50 * in.sd && in.sd <= 20 ? steady : out.usual;
}

void addGaussianHandles(Panel& plot, const Inputs& in, const std::function<double(double)>& density) {
    const double step = decimalStep(plot.x.span());
    const QPointF shoulder(in.mean + in.sd, density(in.mean + in.sd));
    plot.rule({in.mean, shoulder.y()}, shoulder, line(Role::Noise, 1.5));
    plot.knob("mean", {in.mean, density(in.mean)}, Role::Noise)
        .named(Tr::tr("Mean {noise:$μ$}"))
        .tip(exact(in.mean))
        .drags({step, 0}, [step](QPointF to) { return Edit{{"mean", snap(to.x(), step)}}; });
    plot.knob("sd", shoulder, Role::Noise)
        .named(Tr::tr("Spread {noise:$σ$}"))
        .tip(exact(in.sd))
        .drags({step, 0}, [step, mean = in.mean](QPointF to) {
            return Edit{{"sd", snap(std::max(to.x() - mean, step), step)}};
        });
    LabelStyle style{.role = Role::Noise, .side = side::above, .gap = 18, .avoid = true};
    plot.label({in.mean, density(in.mean)}, Tr::tr("$μ$ = %1").arg(brief(in.mean, 6)), style);
    style.side = side::right;
    plot.label(shoulder, Tr::tr("$σ$ = %1").arg(brief(in.sd)), style);
}

/// The latest draws, scattered under the curve, where they are equally dense everywhere.
void addScatter(Panel& plot, const Inputs& in, const Results& out,
                const std::function<double(double)>& density) {
    QPolygonF dots;
    int number = in.draws - static_cast<int>(out.latest.size());
    for (const double draw : out.latest) {
        const double height = std::fmod(++number * std::numbers::phi, 1);
        dots << QPointF(draw, (0.03 + 0.93 * height) * density(draw));
    }
    const auto tip = [](Spot dot) { return brief(dot.at.x(), 6); };
    plot.add(Dots{dots, 2.5}, fill(Role::Output))
        .known("scatter")
        .named(Tr::tr("One of the latest draws"))
        .tip(tip);
    plot.add(Dots{{dots.last()}, 6}, fill(Role::Output, 0).opaque().outlined(3))
        .known("drawn")
        .named(Tr::tr("Draw %1").arg(countText(in.draws)))
        .tip(tip);
}

} // namespace

void drawDensity(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const QRectF inside = box.adjusted(10, 0, -10, -axisMargins.bottom());
    const bool uniform = in.source == Source::Uniform;
    if (!uniform && out.probabilities.maxCoeff() == 1) {
        figure.page().label(inside.center(),
                            Tr::tr("With no spread, every draw is %1.").arg(brief(in.mean, 6)),
                            {.role = Role::Quiet, .wrap = inside.width()});
        return;
    }
    const auto density = [&](double x) { return uniform ? 1 : gaussianDensity(in.mean, in.sd, x); };
    Panel& plot =
        figure.plot("density", inside,
                    {.range = uniform ? Range{-0.1, 1.1} : shownValues(in, out), .name = Tr::tr("value")},
                    {.range = {0, (uniform ? 1.5 : 1.2) * density(out.trueMean)}, .shown = false});
    const QPolygonF curve =
        uniform ? QPolygonF{{-0.1, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 0}, {1.1, 0}} : plot.graph(density);
    plot.add(Area{QPolygonF(curve) << QPointF(plot.x.max, 0) << QPointF(plot.x.min, 0)},
             fill(Role::Input, 0.12).opaque());
    plot.add(Curve{curve}, line(Role::Input, 3))
        .known("density")
        .named(Tr::tr("{input:Density}"))
        .tip([](Spot on) { return Tr::tr("%1 at %2").arg(brief(on.at.y(), 3), brief(on.at.x())); });
    addScatter(plot, in, out, density);
    if (uniform)
        plot.label({0.5, 1}, Tr::tr("every value is equally likely"),
                   {.role = Role::Input, .side = side::above, .gap = 8});
    else
        addGaussianHandles(plot, in, density);
}

} // namespace hillock::sampling
