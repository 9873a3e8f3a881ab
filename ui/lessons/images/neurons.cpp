#include "ui/lessons/images/pictures.h"

namespace hillock::images {
namespace {

constexpr double flowGap = 46;

/// Three columns and two rows of squares, as large as fit.
struct Tiles {
    QPointF corner;
    double side = 0;

    explicit Tiles(const QRectF& area)
        : side(std::min((area.width() - 2 * flowGap) / 3, (area.height() - 2 * tileCaptionHeight - 30) / 2)) {
        corner = area.center() - QPointF(1.5 * side + flowGap, side + 15);
    }
    QRectF at(int row, int column) const {
        return {corner + QPointF(column * (side + flowGap), row * (side + tileCaptionHeight + 30)),
                QSizeF(side, side)};
    }
};

void drawFlow(Panel& page, const QString& id, const QRectF& from, const QString& matrix,
              const QString& meaning) {
    const QPointF middle(from.right() + flowGap / 2, from.center().y());
    const QPointF half(flowGap / 2 - 6, 0);
    page.add(Arrow{middle - half, middle + half}, line(Role::Weight, 2.5))
        .known(id)
        .named(matrix)
        .tip(meaning);
    page.label(middle, matrix, {.role = Role::Weight, .size = type::large, .side = side::above, .gap = 7});
}

Edit chooseNeuron(int row, int column, int size) {
    return {{"neuron_row", std::clamp(row + 1, 1, size)}, {"neuron_column", std::clamp(column + 1, 1, size)}};
}

void drawNeuralImage(Figure& figure, const QRectF& square, const Inputs& in, const Results& out) {
    const int size = in.size;
    const TileCaption caption{Tr::tr("Neural image {output:$*s*$}"),
                              Tr::tr("{output:green: kept}, faint: dropped")};
    Mark& tile = signedTile(figure, square, caption, out.strengths, Role::Output, 1);
    std::get<Grid>(tile.shape).standsFor = out.spectrum;
    tile.known("neural image")
        .tip([size, s = out.spectrum, strengths = out.strengths](Spot spot) {
            const auto [row, column] = std::div(spot.index, size);
            const double strength = strengths.matrix()(row, column);
            return Tr::tr("{quiet:row %1, column %2:} %3\n%4")
                .arg(row + 1)
                .arg(column + 1)
                .arg(brief(snap(s.matrix()(row, column), 1e-9)), strength > 0   ? Tr::tr("kept")
                                                                 : strength < 0 ? Tr::tr("dropped")
                                                                                : Tr::tr("silent"));
        })
        .clicks([size](Spot spot) { return chooseNeuron(spot.index / size, spot.index % size, size); });

    // Like a magnifying glass, the probe has its grip to one side, where it does not hide the neuron.
    const Range cells{-0.5, size - 0.5};
    const QPointF grip(26, 26);
    Panel& probe = figure.panel("probe", square.translated(grip), cells, {cells.max, cells.min});
    const QPointF cell(out.neuron.column, out.neuron.row);
    const QPointF lens = probe.toPage(cell) - grip;
    const double radius = std::max(6.0, 0.55 * square.width() / size);
    figure.page().rule(lens + unit(grip) * radius, lens + grip, line(Role::Weight, 2.5).cased());
    figure.page().add(Dots{{lens}, radius}, line(Role::Weight, 2));
    probe.knob("probe", cell, Role::Weight)
        .named(Tr::tr("The chosen neuron"))
        .tip(Tr::tr("row %1, column %2").arg(in.neuronRow).arg(in.neuronColumn))
        .drags({1, 1}, [size](QPointF to) { return chooseNeuron(qRound(to.y()), qRound(to.x()), size); });
}

/// Where a feature is small or fine its tile is a close-up, and a frame in the picture shows of what.
void drawFields(Figure& figure, const Tiles& tiles, const Inputs& in, const Neuron& neuron) {
    const int side = neuron.side;
    const auto drawWeights = [&](const QRectF& square, const TileCaption& caption,
                                 const Value& weights) -> Mark& {
        return signedTile(figure, square, caption, weights, Role::Weight,
                          weights.matrix().cwiseAbs().maxCoeff())
            .tip([weights, stride = neuron.stride, top = neuron.top, left = neuron.left](Spot spot) {
                const auto [row, column] = std::div(spot.index, static_cast<int>(weights.matrix().cols()));
                return Tr::tr("{quiet:row %1, column %2:} %3")
                    .arg(top + row * stride + 1)
                    .arg(left + column * stride + 1)
                    .arg(withSign(weights.matrix()(row, column)));
            });
    };
    const QString which = QString("(%1, %2)").arg(neuron.row + 1).arg(neuron.column + 1);
    drawWeights(tiles.at(1, 0),
                {Tr::tr("Receptive field of %1").arg(which), Tr::tr("{weight:orange +}, faint grey −")},
                neuron.field)
        .known("field");
    const bool alike = in.code().isOrthonormal() || in.analysis == Analysis::Transpose;
    drawWeights(tiles.at(1, 1),
                {Tr::tr("Feature of %1").arg(which),
                 alike ? Tr::tr("adds: the same") : Tr::tr("adds: *not* the same")},
                neuron.feature)
        .known("feature");
    if (side == in.size)
        return;
    const QRectF picture = tiles.at(0, 0);
    const double pixel = picture.width() / in.size;
    const QRectF frame(picture.topLeft() + QPointF(neuron.left, neuron.top) * pixel,
                       QSizeF(side, side) * pixel);
    figure.page().add(Box{grown(frame, 2.5)}, line(Role::Ground, 1.5));
    figure.page()
        .add(Box{grown(frame, 1)}, line(Role::Weight, 2))
        .named(Tr::tr("The part shown close up below"));
}

} // namespace

QPoint neuronOnShow(const Figure& figure, const Inputs& in) {
    if (const auto pointed = figure.pointedAt("neural image"); pointed && pointed->index < in.size * in.size)
        return {pointed->index % in.size, pointed->index / in.size};
    return {in.neuronColumn - 1, in.neuronRow - 1};
}

void drawNeurons(Figure& figure, const Inputs& in, const Results& out) {
    const Tiles tiles(figure.area());
    pictureTile(figure, tiles.at(0, 0),
                {Tr::tr("Picture {input:$*I*$}"), Tr::tr("%1 × %1 pixels").arg(in.size)}, out.pixels)
        .known("picture");
    drawFlow(figure.page(), "analysis", tiles.at(0, 0), "$*W*$",
             Tr::tr("Analysis: each receptive field reads the picture."));
    drawNeuralImage(figure, tiles.at(0, 1), in, out);
    drawFlow(figure.page(), "synthesis", tiles.at(0, 1), "$*A*$",
             Tr::tr("Synthesis: each kept neuron adds its feature."));
    pictureTile(figure, tiles.at(0, 2),
                {Tr::tr("Reconstruction"), Tr::tr("from %1 of the neurons").arg(percent(out.shareKept))},
                out.reconstruction)
        .known("reconstruction");
    constexpr double largeError = 0.25;
    signedTile(figure, tiles.at(1, 2), {Tr::tr("Error"), Tr::tr("{noise:purple +}, faint grey −")}, out.error,
               Role::Noise, largeError)
        .known("error");

    const QPoint cell = neuronOnShow(figure, in);
    const bool chosen = cell == QPoint(out.neuron.column, out.neuron.row);
    drawFields(figure, tiles, in, chosen ? out.neuron : neuronAt(in, cell.y(), cell.x()));
}

} // namespace hillock::images
