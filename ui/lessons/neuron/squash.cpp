#include "core/lesson/common_fields.h"
#include "ui/lessons/neuron/pictures.h"

namespace hillock::neuron {
namespace {

std::vector<Nonlinearity> comparedWith(const Inputs& in) {
    std::vector<Nonlinearity> others;
    for (int f = 0; f < static_cast<int>(Compare::None); ++f)
        if (f != static_cast<int>(in.nonlinearity) &&
            (in.compare == Compare::All || f == static_cast<int>(in.compare)))
            others.push_back(static_cast<Nonlinearity>(f));
    return others;
}

/// Room for the curve and for the noise around any point of it, so that the axis holds still as the dot
/// moves.
Range outputRange(const Inputs& in, const Results& out, Range sums) {
    const bool bounded = std::isfinite(nearLinearZone(in.nonlinearity).max);
    const auto goesNegative = [&](Nonlinearity f) { return respond(in, f, -100) < 0; };
    Range range{
        goesNegative(in.nonlinearity) || std::ranges::any_of(comparedWith(in), goesNegative) ? -1.0 : 0.0, 1};
    if (!bounded)
        range = range.including(respond(in, in.nonlinearity, sums.min))
                    .including(respond(in, in.nonlinearity, sums.max));
    if (in.noiseAt == NoiseAt::Output && in.noiseKind == NoiseKind::Gaussian)
        range = {range.min - (in.rectify ? 0 : 2 * in.sigma), range.max + 3 * in.sigma};
    for (const double trial : out.firstTrials)
        range = range.including(trial);
    return {range.at(-0.03), range.at(1.03)};
}

void drawZones(Panel& plot, const Inputs& in) {
    const Range zone = nearLinearZone(in.nonlinearity);
    const std::array edges{plot.x.min, plot.x.clamp(zone.min / in.steepness),
                           plot.x.clamp(zone.max / in.steepness), plot.x.max};
    const std::array names{Tr::tr("suppressed"),
                           in.nonlinearity == Nonlinearity::Linear || in.nonlinearity == Nonlinearity::Relu
                               ? Tr::tr("linear")
                               : Tr::tr("near-linear"),
                           Tr::tr("saturated")};
    const std::array meanings{Tr::tr("The sum is too low for a change to matter much."),
                              Tr::tr("The output follows the sum."),
                              Tr::tr("The output is close to its ceiling.")};
    // Names that would not fit side by side stand on end.
    const auto isNarrow = [&](double from, double to) {
        return Range{16, 72}.contains((to - from) / plot.x.span() * plot.box.width());
    };
    const bool upright = std::ranges::adjacent_find(edges, isNarrow) != edges.end();
    for (size_t i = 0; i < names.size(); ++i) {
        if (edges[i] == edges[i + 1])
            continue;
        const Role role = i == 1 ? Role::Output : Role::Quiet;
        const QRectF band(QPointF(edges[i], plot.y.min), QPointF(edges[i + 1], plot.y.max));
        const double width = plot.add(Box{band}, fill(role, i == 1 ? 0.12 : 0.05).opaque())
                                 .named(names[i])
                                 .tip(meanings[i])
                                 .bounds.width();
        if (width > 16)
            plot.label({band.center().x(), plot.y.max}, names[i],
                       {.role = role,
                        .size = type::small,
                        .bold = i == 1,
                        .side = side::below,
                        .gap = 5,
                        .upright = upright,
                        .fit = upright ? 0 : width - 6});
    }
}

void drawCurves(Panel& plot, const Inputs& in) {
    const std::vector<Choice> choices = fields::nonlinearity().choices;
    const auto nameOf = [&](Nonlinearity f) { return choices.at(static_cast<size_t>(f)).label; };
    const auto curveOf = [&](Nonlinearity f) {
        return Curve{plot.graph([&](double sum) { return respond(in, f, sum); })};
    };
    for (int n = 0; const Nonlinearity f : comparedWith(in)) {
        const Curve curve = curveOf(f);
        plot.add(curve, line(Role::Quiet, 1.6)).named(nameOf(f));
        // Each is named where it lies furthest from the neuron's own curve.
        const auto apart = [&](QPointF p) {
            const bool inside = Range{0.04, 0.9}.contains(plot.y.shareOf(p.y())) &&
                                Range{0.1, 0.9}.contains(plot.x.shareOf(p.x()));
            return inside ? std::abs(p.y() - respond(in, in.nonlinearity, p.x())) : -1;
        };
        plot.label(*std::ranges::max_element(curve.points, {}, apart), nameOf(f),
                   {.role = Role::Quiet,
                    .size = type::small,
                    .side = ++n % 2 == 1 ? side::belowRight : side::aboveLeft,
                    .gap = 4,
                    .avoid = true,
                    .optional = true});
    }
    plot.add(curveOf(in.nonlinearity), line(Role::Output, 3.2)).known("curve").named(nameOf(in.nonlinearity));
}

} // namespace

Panel& drawSquash(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const Range sums = symmetricRange(1.1 * std::abs(out.sum), 6);
    Range outputs = outputRange(in, out, sums);
    outputs.max = outputs.at(1.05); // The zones' names.
    drawZones(figure.panel("zones", box, sums, outputs), in);
    Panel& plot = figure.plot("squash", box, {.range = sums}, {.range = outputs, .grid = true});
    plot.xName = Tr::tr("sum");
    plot.yName = Tr::tr("output");
    drawCurves(plot, in);

    const QPointF dot(out.sum, out.output);
    plot.rule({out.sum, plot.y.min}, dot, line(Role::Text, 1.5).dashed());
    plot.rule(dot, {plot.x.max, out.output}, line(Role::Output, 1.5).dashed());
    const double step = decimalStep(plot.x.span());
    plot.knob("output", dot, Role::Output)
        .named(Tr::tr("The neuron's output"))
        .tip(Tr::tr("%1 for a sum of %2\n{quiet:Drag to change the bias.}")
                 .arg(brief(out.output), brief(out.sum)))
        .drags({step, 0}, [step, unbiased = out.sum - in.bias](QPointF to) {
            return Edit{{"bias", snap(to.x() - unbiased, step)}};
        });
    plot.label(dot, Tr::tr("output\n*%1*").arg(fixed(out.output)),
               {.role = Role::Output,
                .size = type::heading,
                .side = side::belowRight,
                .gap = 18,
                .avoid = true,
                .backed = true});
    return plot;
}

} // namespace hillock::neuron
