#include "ui/lessons/neuron/pictures.h"

namespace hillock::neuron {

void drawSweep(Figure& figure, const Inputs& in) {
    const int swept = in.sweep - 1;
    const Range inputs = symmetricRange(1.1 * std::abs(in.x[swept]), 5);
    std::vector<int> others;
    for (int i = 0; i < std::min<int>(in.x.size(), inputsDrawn); ++i)
        if (i != swept)
            others.push_back(i);

    Range outputs{0, 1};
    for (const double end : {inputs.min, inputs.max}) {
        outputs = outputs.including(respondToOneInput(in, swept, end));
        for (const int i : others)
            outputs = outputs.including(respondToOneInput(in, i, end));
    }
    outputs = roundRange(outputs);
    Panel& plot =
        figure.plot("sweep", figure.area().marginsRemoved(axisMargins),
                    {.range = inputs, .name = Tr::tr("one input's rate, with all others at 0"), .grid = true},
                    {.range = {outputs.at(-0.06), outputs.at(1.06)}, .name = Tr::tr("output"), .grid = true});
    plot.xName = Tr::tr("rate");

    const auto drawCurve = [&](int i, Style style) {
        const auto response = [&](double x) { return respondToOneInput(in, i, x); };
        plot.add(Curve{plot.graph(response)}, style)
            .known(QString("curve %1").arg(i + 1))
            .named(Tr::tr("Only %1 is active").arg(inputName(i)))
            .clicks({{"sweep", i + 1}});
        const QString name = QString("%1 = %2").arg(weightName(i), withSign(in.w[i], 3));
        const double middle = in.w[i] == 0 ? 0 : -in.bias / in.w[i];
        if (i == swept) {
            // Other curves may run close on both sides, so its name lies on it.
            const double x = Range{plot.x.at(0.1), plot.x.at(0.9)}.clamp(middle - 0.12 * plot.x.span());
            plot.label({x, response(x)}, name, {.role = style.role, .bold = true, .backed = true});
            return;
        }
        // The rest are named high up and low down by turns, where they lie apart.
        const double x =
            plot.x.clamp(middle + std::copysign(0.045 * plot.x.span(), i % 2 == 0 ? in.w[i] : -in.w[i]));
        plot.label({x, response(x)}, name,
                   {.role = style.role,
                    .side = in.w[i] < 0 ? side::belowLeft : side::belowRight,
                    .gap = 5,
                    .avoid = true,
                    .optional = true,
                    .backed = true});
    };
    for (const int i : others)
        drawCurve(i, line(Role::Quiet, 1.6));
    drawCurve(swept, line(Role::Output, 3.5));

    const QPointF dot(in.x[swept], respondToOneInput(in, swept, in.x[swept]));
    const double step = decimalStep(plot.x.span());
    plot.rule({dot.x(), plot.y.min}, dot, line(Role::Input, 1.5).dashed());
    plot.knob("swept", dot, Role::Input)
        .named(Tr::tr("Input %1").arg(inputName(swept)))
        .drags({step, 0}, [=](QPointF to) { return Edit{{"x", snap(to.x(), step), swept}}; });
    plot.label({dot.x(), plot.y.min}, inputName(swept) + " = " + brief(dot.x()),
               {.role = Role::Input, .side = side::aboveRight, .gap = 8, .avoid = true, .backed = true});
}

} // namespace hillock::neuron
