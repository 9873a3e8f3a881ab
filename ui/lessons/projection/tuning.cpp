#include "ui/lessons/projection/pictures.h"

namespace hillock::projection {

void drawTuning(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const QRectF below = figure.heading(box, Tr::tr("Response as {input:$*x*$} turns"));
    Axis turns{.range = {-180, 180}, .name = Tr::tr("turn from {weight:$*w*$}"), .grid = true};
    for (int degrees = -180; degrees <= 180; degrees += 90)
        turns.ticks.push_back({static_cast<double>(degrees), brief(degrees) + u'°'});
    Panel& plot = figure.plot("tuning", below.adjusted(36, 8, -14, -axisMargins.bottom() - 8), turns,
                              {.range = symmetricRange(1.1 * out.peak, 2.4), .grid = true});
    plot.yName = Tr::tr("response");

    const QPolygonF curve = plot.graph([&](double degrees) { return responseAt(out, degrees); });
    QPolygonF exciting;
    std::ranges::copy_if(curve, std::back_inserter(exciting), [](QPointF p) { return std::abs(p.x()) < 90; });
    plot.add(Area{exciting << QPointF(90, 0) << QPointF(-90, 0)}, fill(Role::Output, 0.12))
        .named(Tr::tr("Excited"))
        .tip(Tr::tr("Within a right angle of {weight:$*w*$}, the response is positive."));
    plot.rule({-180, 0}, {180, 0}, line(Role::Axis, 1));
    plot.rule({0, plot.y.min}, {0, plot.y.max}, line(Role::Weight, 1).faint(0.6).dashed());
    plot.add(Curve{curve}, line(Role::Output, 3)).known("tuning").named(Tr::tr("A cosine"));
    if (!out.turn) {
        plot.label({0, plot.y.at(0.75)}, out.turn.reason(),
                   {.role = Role::Quiet, .backed = true, .wrap = plot.box.width() - 12});
        return;
    }

    const QPointF now(*out.turn, out.dot);
    plot.rule({now.x(), 0}, now, line(Role::Input, 2));
    plot.knob("turn", now, Role::Input)
        .named(Tr::tr("The response"))
        .tip(
            Tr::tr("%1 at %2\n{quiet:Drag to turn} {input:$*x*$}").arg(legible(out.dot), inDegrees(out.turn)))
        .drags({turningStep(in), 0},
               [in](QPointF to) { return Edit{{"x", turnedTo(in, snap(to.x(), turningStep(in)))}}; });
    plot.label(now, legible(out.dot),
               {.role = Role::Output,
                .size = type::heading,
                .bold = true,
                .side = now.x() < 0 ? side::aboveLeft : side::aboveRight,
                .gap = 16,
                .avoid = true});
}

} // namespace hillock::projection
