#include "ui/lessons/inhibition/pictures.h"
#include "ui/plot/picture_tile.h"

namespace hillock::inhibition {
namespace {

double reachOf(const Value& matrix) {
    return std::max(matrix.matrix().cwiseAbs().maxCoeff(), 1e-9);
}

void drawWeights(Figure& figure, const QRectF& square, const Inputs& in, const Results& out) {
    const Matrix& weights = out.weights.matrix();
    // A surround is wide and faint, and would not show on the centre's scale.
    const double reach =
        std::clamp(-2 * weights.minCoeff(), 0.2 * reachOf(out.weights), reachOf(out.weights));
    signedTile(figure, square, {Tr::tr("Field {weight:$*w*$}"), Tr::tr("{weight:orange +}, grey −")},
               out.weights, Role::Weight, reach)
        .known("weights");
    const double under = square.bottom() + 42;
    figure.page().label({square.center().x(), square.bottom() + 22}, Tr::tr("at every pixel"),
                        {.role = Role::Quiet, .size = type::small});
    figure.page().add(Arrow{{square.left(), under}, {square.right(), under}}, line(Role::Weight, 2.5));
    if (in.field != FieldShape::Oriented)
        return;
    Panel& dial = figure.panel("dial", square, {-1, 1}, {-1, 1});
    const QPointF end = QLineF::fromPolar(0.72, -in.orientation).p2();
    dial.rule(-end, end, line(Role::Text, 1.5));
    dial.knob("orientation", end, Role::Text)
        .named(Tr::tr("The edge that it prefers"))
        .tip(brief(in.orientation) + "°")
        .drags({0.06, 0.06}, [](QPointF to) {
            return Edit{{"orientation",
                         std::round(qRadiansToDegrees(std::atan2(to.y() > 0 ? to.y() : 0.0, to.x())))}};
        });
}

void drawSliceLine(Figure& figure, const QRectF& square, Role role, const Inputs& in, const Results& out) {
    const double y = square.top() + (out.sliceRow + 0.5) / in.size * square.height();
    figure.page().rule({square.left(), y}, {square.right(), y}, line(role, 1.5).cased());
}

void drawSlice(Figure& figure, const QRectF& box, const QString& id, const Vector& row, const Axis& y,
               Role role) {
    Axis x = receptorAxis(row, true);
    x.name = Tr::tr("column");
    Panel& plot = figure.plot(id, box, x, y);
    plot.rule({plot.x.min, 0}, {plot.x.max, 0}, line(Role::Axis, 1));
    plot.add(Curve{alongRow(row)}, line(role, 2)).known(id).named(Tr::tr("Along the marked row"));
}

} // namespace

void drawEdges(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area().adjusted(axisMargins.left() - 8, tileCaptionHeight,
                                               -axisMargins.right(), -axisMargins.bottom());
    const double between = std::max(0.19 * area.width(), 124.0);
    const double side = std::min((area.width() - between) / 2, 0.68 * area.height());
    const QRectF picture(area.center().x() - between / 2 - side, area.top(), side, side);
    const QRectF response = picture.translated(side + between, 0);

    pictureTile(figure, picture, {Tr::tr("Picture {input:$*e*$}"), Tr::tr("%1 × %1 pixels").arg(in.size)},
                out.pixels)
        .known("picture");
    const double fieldSide = between - 32;
    drawWeights(figure, rectAround({area.center().x(), picture.center().y()}, {fieldSide, fieldSide}), in,
                out);
    const double reach = reachOf(out.filtered);
    signedTile(figure, response,
               {Tr::tr("Response {output:$*y*$}"), Tr::tr("{output:green: excited}, faint: inhibited")},
               out.filtered, Role::Output, 0.75 * reach)
        .known("filtered");

    drawSliceLine(figure, picture, Role::Input, in, out);
    drawSliceLine(figure, response, Role::Output, in, out);
    const double step = std::max(0.01, 1.0 / in.size);
    figure.panel("slice", picture, {0, 1}, {1, 0})
        .knob("slice", {0, (out.sliceRow + 0.5) / in.size}, Role::Input)
        .named(Tr::tr("The row plotted below"))
        .tip(Tr::tr("row %1").arg(out.sliceRow + 1))
        .drags({0, step}, [](QPointF to) { return Edit{{"slice", Range{0, 1}.clamp(snap(to.y(), 0.01))}}; });

    const auto below = [&](const QRectF& square) {
        return QRectF(square.bottomLeft() + QPointF(0, 22), QPointF(square.right(), area.bottom()));
    };
    drawSlice(figure, below(picture), "light-slice", out.pixels.matrix().row(out.sliceRow),
              {.range = {0, 1}, .name = Tr::tr("light"), .grid = true}, Role::Input);
    drawSlice(figure, below(response), "response-slice", out.filtered.matrix().row(out.sliceRow),
              {.range = symmetricRange(reach, 0.01), .name = Tr::tr("response"), .grid = true}, Role::Output);
}

} // namespace hillock::inhibition
