#include "ui/lessons/codes/pictures.h"

namespace hillock::codes {
namespace {

/// The noisy activity of each neuron, and the face that it is taken for.
void drawTrial(Figure& figure, const QRectF& whole, const Inputs& in, Code which, const Trial& trial,
               Range range) {
    const QRectF box =
        figure.heading(whole, Tr::tr("%1: one look at %2").arg(titleOf(which), nameIn(in, in.item)));
    constexpr double answerWidth = 104;
    Panel& bars = figure.panel("trial-" + idOf(which), box.adjusted(0, 0, -answerWidth, -22),
                               {0.5, in.size + 0.5}, range);
    bars.xName = Tr::tr("neuron");
    bars.yName = Tr::tr("activity");
    Bars clean;
    Dots noisy{.radius = in.size > 16 ? 2.0 : 4.0};
    Segments noise;
    for (int i = 0; i < in.size; ++i) {
        clean.tops << QPointF(i + 1, trial.clean[i]);
        if (in.lesions.contains(i + 1)) {
            bars.add(Box{{i + 0.6, range.min, 0.8, range.span()}}, fill(Role::Axis, 0).hatched().faint(0.6))
                .named(Tr::tr("Neuron %1").arg(i + 1))
                .tip(Tr::tr("Lesioned."));
            continue;
        }
        noisy.centres << QPointF(i + 1, trial.noisy[i]);
        noise.lines << QLineF(clean.tops.last(), noisy.centres.last());
    }
    bars.add(clean, fill(Role::Output, 0.45).opaque()).named(Tr::tr("The pattern, 1 long"));
    bars.rule({bars.x.min, 0}, {bars.x.max, 0}, line(Role::Axis, 1));
    bars.add(noise, line(Role::Noise, in.size > 16 ? 1 : 2));
    bars.add(noisy, fill(Role::Noise)).named(Tr::tr("With noise"));

    Panel& page = figure.page();
    page.label({bars.box.center().x(), box.bottom() - 9},
               Tr::tr("{output:bars: pattern}   {noise:dots: with noise}"),
               {.size = type::small, .fit = bars.box.width()});
    const QPointF centre(box.right() - answerWidth / 2 + 6, box.center().y() - 4);
    page.label(centre, Tr::tr("taken for"),
               {.role = Role::Quiet, .size = type::small, .side = side::above, .gap = 33});
    if (trial.decoded)
        drawFace(page, rectAround(centre, {60, 60}), in, *trial.decoded);
    else
        page.label(centre, "?", {.role = Role::Quiet, .size = 40}).tip(trial.decoded.reason());
    const bool right = trial.decoded && *trial.decoded == in.item;
    page.label(centre,
               (right ? "✓ " : "✗ ") + (trial.decoded ? nameIn(in, *trial.decoded) : Tr::tr("nobody")),
               {.role = right ? Role::Output : Role::Text,
                .bold = true,
                .side = side::below,
                .gap = 33,
                .fit = answerWidth - 12});
}

void drawAccuracy(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const double widest = out.walsh.curve.sigmas.maxCoeff();
    Panel& plot = figure.plot("accuracy", box, {.range = {0, widest}, .name = Tr::tr("noise {noise:$σ$}")},
                              {.range = {0, 1.05}, .name = Tr::tr("accuracy"), .grid = true});
    const double chance = 1.0 / in.size;
    plot.rule({0, chance}, {plot.x.max, chance}, line(Role::Axis, 1)).named(Tr::tr("Guessing"));
    plot.label({0, chance}, Tr::tr("guessing"),
               {.role = Role::Quiet, .size = type::small, .side = side::aboveRight, .gap = 4, .avoid = true});
    plot.rule({in.sigma, 0}, {in.sigma, plot.y.max}, line(Role::Noise, 1.5));
    for (const Code which : {Code::Walsh, Code::Grandmother}) {
        const Analysis& code = out.of(which);
        const bool walsh = which == Code::Walsh;
        QPolygonF points;
        for (int i = 0; i < code.curve.sigmas.size(); ++i)
            points << QPointF(code.curve.sigmas[i], code.curve.accuracies[i]);
        const Role role = walsh ? Role::Output : Role::Text;
        plot.add(Curve{points}, line(role, walsh ? 6 : 2).faint(walsh ? 0.6 : 1))
            .known("curve-" + idOf(which))
            .named(titleOf(which));
        plot.add(Dots{{{in.sigma, code.accuracy}}, walsh ? 7.0 : 4.0}, fill(role)).named(titleOf(which));
        plot.label(points[points.size() * (walsh ? 11 : 13) / 20], titleOf(which),
                   {.role = role,
                    .bold = true,
                    .side = walsh ? side::aboveRight : side::belowLeft,
                    .gap = 8,
                    .avoid = true});
    }
    const double step = decimalStep(plot.x.span());
    plot.knob("sigma", {in.sigma, 0}, Role::Noise)
        .named(Tr::tr("Noise {noise:$σ$}"))
        .tip(brief(in.sigma))
        .drags({step, 0}, [step](QPointF to) { return Edit{{"sigma", std::max(0.0, snap(to.x(), step))}}; });
}

Readout accuracyReadout(const Inputs& in, Code which, const Analysis& code) {
    return texReadout(
        Tr::tr("%1: accuracy").arg(titleOf(which)),
        {QString(
             R"(P(\live{%1} \mid \term{sigma}{\noise{\sigma = \live{%2}}}) = \term{curve-%3}{%4{\result{%5}}})")
             .arg(Tr::tr("right"), fixed(in.sigma), idOf(which), which == Code::Walsh ? R"(\output)" : "",
                  fixed(code.accuracy))});
}

} // namespace

void drawNoise(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Noise is fair");
    const QRectF area = figure.area();
    const QSizeF half((area.width() - 32) / 2, 0.39 * area.height());
    const double reach = std::max({1.5, out.walsh.trial.noisy.cwiseAbs().maxCoeff(),
                                   out.grandmother.trial.noisy.cwiseAbs().maxCoeff()});
    for (const Code which : bothCodes) {
        const QPointF corner = area.topLeft() + QPointF(which == Code::Walsh ? half.width() + 32 : 0, 0);
        drawTrial(figure, {corner, half}, in, which, out.of(which).trial, {-reach, reach});
        figure.readouts.push_back(accuracyReadout(in, which, out.of(which)));
    }
    const QRectF below =
        figure.heading(area.adjusted(0, half.height() + 8, 0, 0), Tr::tr("Many looks at everyone"));
    figure.page().label(
        below.topLeft() + QPointF(0, 4),
        in.lesions.isEmpty()
            ? Tr::tr(
                  "One curve for both: each code is the other rotated, and noise has no favourite direction.")
            : Tr::tr("Only the lesions part the two curves."),
        {.role = Role::Quiet, .size = type::body - 1, .side = side::right, .fit = below.width()});
    drawAccuracy(figure, below.marginsRemoved(axisMargins).adjusted(0, 12, -12, 0), in, out);
}

} // namespace hillock::codes
