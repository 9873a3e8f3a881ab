#include "ui/lessons/inhibition/pictures.h"

namespace hillock::inhibition {
namespace {

void drawGrowth(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const Vector state = out.state ? *out.state : Vector::Zero(1);
    const Range range = rangeAround(state);
    Panel& plot = figure.plot(
        "response", box, receptorAxis(in.light, false),
        {.range = {range.min, range.at(1.1)}, .name = Tr::tr("activity {output:$*y*$}"), .grid = true});
    if (out.state)
        plot.add(Curve{alongRow(state)}, line(Role::Output, 2.5))
            .known("state")
            .named(Tr::tr("Activity at $t$ = %1").arg(brief(in.t)));
    plot.label({plot.x.min, plot.y.max},
               out.state
                   ? Tr::tr("*Unstable.* At $t$ = %1, and never at rest: see Settling.").arg(brief(in.t))
                   : out.state.reason(),
               {.side = side::belowRight, .gap = 6, .backed = true, .fit = box.width() - 12});
}

/// Names the strongest band of one sign, if there is one to speak of.
void labelBand(Panel& plot, const Results& out, int sign, const QString& name) {
    const Vector excess = sign * (*out.response - *out.evenResponse);
    const double most = excess.maxCoeff();
    if (most < 0.02 * plot.y.span())
        return;
    // Equal steps give bands that are all but equal, and the label should not hop between them.
    int i = 0;
    while (excess[i] < 0.9 * most)
        ++i;
    plot.label({i + 1.0, (*out.response)[i]}, name,
               {.role = Role::Output,
                .bold = true,
                .side = sign > 0 ? side::above : side::belowRight,
                .gap = 8,
                .avoid = true,
                .optional = true});
}

void drawResponse(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Vector both(2 * in.light.size());
    both << *out.response, *out.evenResponse;
    Panel& plot =
        figure.plot("response", box, receptorAxis(in.light, false),
                    {.range = rangeAround(both), .name = Tr::tr("response {output:$*y*$}"), .grid = true});
    plot.rule({out.receptor + 1.0, plot.y.min}, {out.receptor + 1.0, (*out.response)[out.receptor]},
              line(Role::Weight, 1.5).faint(0.5));
    plot.add(Curve{inSteps(*out.evenResponse)}, line(Role::Noise, 1.5).dashed())
        .known("even")
        .named(Tr::tr("If a receptor's own light fell on its neighbours too"));
    const QPolygonF points = alongRow(*out.response);
    plot.add(Curve{points}, line(Role::Output, 3));
    plot.add(Dots{points, points.size() <= 64 ? 3.5 : 0.0}, fill(Role::Output))
        .known("response")
        .named(Tr::tr("Steady response"));
    plot.add(Dots{{points[out.receptor]}, 6.5}, line(Role::Weight, 2)).known("chosen");
    labelBand(plot, out, 1, Tr::tr("bright band"));
    labelBand(plot, out, -1, Tr::tr("dark band"));
    plot.label({plot.x.max, (*out.evenResponse)[in.light.size() - 1]},
               Tr::tr("dashed: if there were no edges"),
               {.role = Role::Noise,
                .size = type::small,
                .side = side::belowLeft,
                .gap = 8,
                .avoid = true,
                .optional = true});
}

void drawField(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const Range row = receptorAxis(in.light, false).range;
    if (!out.receptiveField) {
        figure.page().label(box.center(), Tr::tr("With no steady response, there is no receptive field."),
                            {.role = Role::Quiet, .fit = box.width()});
        return;
    }
    const Vector& field = *out.receptiveField;
    const Range range = Range{-0.3, 1}.including(field.minCoeff()).including(field.maxCoeff());
    Panel& plot = figure.plot("field", box.adjusted(0, 34, 0, 0),
                              {.range = row, .name = Tr::tr("receptor"), .shown = false},
                              {.range = range, .name = Tr::tr("weight")});
    plot.rule({row.min, 0}, {row.max, 0}, line(Role::Axis, 1));
    plot.add(Bars{alongRow(field)}, fill(Role::Weight))
        .known("field")
        .named(Tr::tr("Receptive field of receptor %1").arg(out.receptor + 1));
    Panel& grip = figure.panel("receptor", {box.topLeft(), QSizeF(box.width(), 28)}, row, {-1, 1});
    drawReceptorPill(grip, 0, out.receptor);
    const bool onLeft = row.shareOf(out.receptor + 1) > 0.5;
    grip.label({out.receptor + 1.0, 0}, Tr::tr("its receptive field"),
               {.role = Role::Weight, .side = onLeft ? side::left : side::right, .gap = 48});
}

void drawLight(Figure& figure, const QRectF& box, const QRectF& strip, const Vector& light) {
    const Range lit = Range{0, 0}.including(light.minCoeff()).including(light.maxCoeff());
    // Painting up to the top of the usual range must not stretch it.
    const Range range = lit.max >= 1 && lit.max <= 5 && lit.min == 0 ? Range{0, 5} : rangeAround(light);
    Panel& plot = figure.plot("light", box, receptorAxis(light, true),
                              {.range = range, .name = Tr::tr("light {input:$*e*$}"), .grid = true});
    plot.add(Bars{alongRow(light), light.size() <= 64 ? 0.8 : 1}, fill(Role::Input, 0.75).opaque())
        .named(Tr::tr("Light"))
        .paints("light");
    plot.label(
        {plot.x.min, plot.y.max}, Tr::tr("drag to paint"),
        {.role = Role::Input, .size = type::small, .side = side::belowRight, .gap = 8, .backed = true});

    figure.page()
        .add(Grid{strip, light.transpose(), plot.y, Role::Quiet, true}, fill(Role::Text))
        .known("strip")
        .named(Tr::tr("The same light, for your own eye"))
        .tip([light](Spot spot) {
            return Tr::tr("{quiet:receptor %1:} %2").arg(spot.index + 1).arg(brief(light[spot.index]));
        });
    figure.page().label({strip.left(), strip.center().y()}, Tr::tr("you\nsee"),
                        {.role = Role::Quiet, .side = side::left, .gap = 12});
}

} // namespace

void drawBands(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area =
        figure.area().adjusted(axisMargins.left(), axisMargins.top(), -axisMargins.right(), 0);
    const double room = area.height() - axisMargins.bottom();
    const auto band = [&](double from, double to) {
        return QRectF(area.left(), area.top() + from * room, area.width(), (to - from) * room);
    };
    if (out.stable)
        drawResponse(figure, band(0, 0.39), in, out);
    else
        drawGrowth(figure, band(0, 0.39), in, out);
    drawField(figure, band(0.405, 0.6), in, out);
    drawLight(figure, band(0.64, 0.84), band(0.85, 1).translated(0, axisMargins.bottom()), in.light);
}

} // namespace hillock::inhibition
