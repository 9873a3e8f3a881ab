#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

/// Sideways bars, each level with its neuron's row.
void drawOutputs(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const int count = static_cast<int>(out.output.size());
    const double pitch = box.height() / count;
    // The range leaves room for the noise and does not follow it, so new trials do not move the axis.
    const Range clean = rangeFor(out.output);
    const Range range = Range{clean.min - 2.5 * in.sigma, clean.max + 2.5 * in.sigma}
                            .including(out.noisyOutput.minCoeff())
                            .including(out.noisyOutput.maxCoeff());
    Panel& panel = figure.plot("outputs", box, {.range = range, .name = Tr::tr("output")},
                               {.range = {count + 0.5, 0.5}, .shown = false});
    Bars bars{.width = count > 64 ? 1 : std::min(0.8, 26 / pitch), .sideways = true};
    Dots trial{.radius = std::clamp(pitch / 4, 1.2, 5.0)};
    Segments zeros;
    for (int i = 0; i < count; ++i) {
        zeros.lines << QLineF(0, i + 1 - 0.6 * bars.width, 0, i + 1 + 0.6 * bars.width);
        bars.tops << QPointF(out.output[i], i + 1);
        trial.centres << QPointF(out.noisyOutput[i], i + 1);
        if (pitch >= 68)
            figure.page().label({box.left(), panel.toPage(bars.tops.last()).y() - 25},
                                outputName(i) + " = *" + fixed(out.output[i], 3) + '*',
                                {.role = Role::Output, .size = 16, .side = side::right, .fit = box.width()});
    }
    panel.add(zeros, line(Role::Axis, 1));
    panel.add(bars, fill(Role::Output))
        .known("output")
        .named(Tr::tr("Output"))
        .tip([sum = out.sum](Spot spot) {
            return Tr::tr("%1 = %2, from the sum %3")
                .arg(outputName(spot.index), brief(spot.at.x()), brief(sum[spot.index]));
        })
        .clicks(
            [](Spot spot) { return Edit{{"rows", QList<int>{spot.index + 1}}, {"columns", QList<int>()}}; });
    if (in.sigma == 0)
        return;
    const Style dot = pitch > 12 ? fill(Role::Noise, 0).opaque().outlined(2.5) : fill(Role::Noise);
    panel.add(trial, dot).known("noisy_output").named(Tr::tr("One noisy trial")).tip([](Spot spot) {
        return Tr::tr("%1 + noise = %2").arg(outputName(spot.index), brief(spot.at.x()));
    });
    const QPointF key(box.left() + 6, box.top() - 20);
    figure.page().add(Dots{{key}, 5}, dot);
    figure.page().label(key, Tr::tr("with noise"),
                        {.role = Role::Noise, .size = type::small, .side = side::right, .gap = 11});
}

} // namespace

void drawLayer(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const auto column = [&](double from, double to, const QString& name) {
        const QRectF box(area.left() + from * area.width(), area.top(), (to - from) * area.width(),
                         area.height());
        return figure.heading(box, name).adjusted(0, 36, 0, -54);
    };
    const QRectF wiring = column(0, 0.38, Tr::tr("The wiring"));
    const QRectF matrix = column(0.4, 0.77, Tr::tr("The same, as a matrix {weight:$*W*$}"));
    const QRectF outputs = column(0.8, 1, Tr::tr("Outputs {output:$*y*$}"));
    const Table table(matrix, in.W.rows(), in.W.cols(), {100, 128});

    // A band ties each selected neuron to its row and its bar.
    Panel& behind = figure.panel("bands", area, {area.left(), area.right()}, {area.bottom(), area.top()});
    if (!in.rows.isEmpty())
        for (const auto& [first, last] : runsOf(selection(in).rows))
            behind.add(Box{{QPointF(wiring.right() - 60, table.row(first).top()),
                            QPointF(area.right(), table.row(last).bottom())}},
                       fill(Role::Text, 0.05).opaque());

    drawWiring(figure, wiring, table, in, out);
    drawWeights(figure, table, in);
    drawOutputs(figure, {outputs.left(), table.box.top(), outputs.width() - 10, table.box.height()}, in, out);
}

} // namespace hillock::network
