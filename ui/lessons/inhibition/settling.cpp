#include "ui/lessons/inhibition/pictures.h"

namespace hillock::inhibition {
namespace {

/// In a stable eye it holds still as time passes. In an unstable one it gives way to the growth.
Range activityRange(const Inputs& in, const Results& out) {
    Range range{0, 0};
    const auto include = [&](const Matrix& values) {
        range = range.including(values.minCoeff()).including(values.maxCoeff());
    };
    if (out.stable) {
        include(*out.response);
        include(out.traces);
    } else {
        include(in.light);
        include(-in.light);
    }
    if (out.state)
        include(*out.state);
    return rangeAround(vec({range.min, range.max}));
}

void drawMoment(Figure& figure, const QRectF& box, const Axis& activity, const Inputs& in,
                const Results& out) {
    Panel& plot = figure.plot("moment", box.adjusted(0, 30, 0, 0), receptorAxis(in.light, true), activity);
    const double chosen = out.receptor + 1;
    plot.rule({chosen, plot.y.min}, {chosen, plot.y.max}, line(Role::Weight, 1.5).faint(0.5));
    drawReceptorPill(figure.panel("receptor", {box.topLeft(), QSizeF(box.width(), 28)}, plot.x, {-1, 1}), 0,
                     out.receptor);
    if (!out.state) {
        plot.label({plot.x.at(0.5), plot.y.at(0.5)}, out.state.reason(), {.bold = true, .backed = true});
        return;
    }
    plot.add(Bars{alongRow(*out.state)}, fill(Role::Output, 0.6).opaque())
        .known("state")
        .named(Tr::tr("Activity at $t$ = %1").arg(brief(in.t)));
    plot.add(Bars{{{chosen, (*out.state)[out.receptor]}}}, fill(Role::Output));
    if (out.stable)
        plot.add(Curve{inSteps(*out.response)}, line(Role::Noise, 2))
            .known("steady")
            .named(Tr::tr("Steady response"));
    plot.label({plot.x.min, plot.y.max},
               out.stable ? Tr::tr("{output:bars: now}   {noise:line: where they settle}")
                          : Tr::tr("*Unstable:* winners silence rivals, and so win by more"),
               {.side = side::belowRight, .gap = 6, .backed = true, .fit = box.width() - 12});
}

void drawTraces(Figure& figure, const QRectF& box, const Axis& activity, const Inputs& in,
                const Results& out) {
    Panel& plot = figure.plot("traces", box, {.range = {0, duration}, .name = Tr::tr("time $t$")}, activity);
    for (int row = 0; row < out.traces.rows(); ++row) {
        const int receptor = out.firstTraced + row;
        const bool chosen = receptor == out.receptor;
        QPolygonF points;
        for (int j = 0; j < out.times.size(); ++j)
            points << QPointF(out.times[j], out.traces(row, j));
        plot.add(Curve{points}, chosen ? line(Role::Output, 3) : line(Role::Quiet, 1.3))
            .known(chosen ? "trace" : "")
            .named(Tr::tr("Receptor %1").arg(receptor + 1));
        const auto leaves =
            std::ranges::find_if(points, [&](QPointF point) { return !plot.y.contains(point.y()); });
        if (leaves != points.begin())
            plot.label(*(leaves - 1), QString::number(receptor + 1),
                       {.role = chosen ? Role::Output : Role::Quiet,
                        .size = type::small,
                        .bold = chosen,
                        .side = side::aboveLeft,
                        .gap = 3,
                        .avoid = true,
                        .optional = true});
    }
    plot.rule({in.t, plot.y.min}, {in.t, plot.y.max}, line(Role::Axis, 1));
    plot.knob("t", {in.t, out.state ? (*out.state)[out.receptor] : 0}, Role::Output)
        .named(Tr::tr("Now"))
        .drags({0.05, 0},
               [](QPointF to) { return Edit{{"t", Range{0, duration}.clamp(snap(to.x(), 0.05))}}; });
}

void drawEigenvalues(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const Vector& values = out.eigenvalues;
    const double last = values.size() - 1;
    // The largest ones would dwarf those near 0, which are the ones that matter.
    const Range range =
        roundRange({std::min(1.2 * out.leastEigenvalue, -0.5), std::clamp(values.maxCoeff(), 1.5, 3.0)});
    Panel& plot = figure.plot(
        "eigenvalues", box,
        {.range = {-0.5, last + 0.5}, .name = Tr::tr("sign changes in the stripes"), .whole = true},
        {.range = range, .name = Tr::tr("eigenvalue")});
    plot.add(Box{{QPointF(plot.x.min, plot.y.min), QPointF(plot.x.max, 0)}},
             fill(Role::Noise, 0.12).opaque());
    plot.add(Bars{alongRow(values).translated(-1, 0), values.size() <= 64 ? 0.7 : 1}, fill(Role::Weight))
        .known("eigenvalues")
        .named(Tr::tr("Eigenvalue of $*I* + *K*$"));
    if (values.maxCoeff() > plot.y.max)
        plot.label({plot.x.max, plot.y.max}, Tr::tr("tallest: %1").arg(brief(values.maxCoeff(), 3)),
                   {.role = Role::Weight, .size = type::small, .side = side::belowLeft, .backed = true});
    plot.rule({plot.x.min, 0}, {plot.x.max, 0}, line(Role::Axis, 1));
    plot.label({plot.x.min, plot.y.min},
               in.wiring != Wiring::Feedback ? Tr::tr("no feedback: nothing can grow")
               : out.stable                  ? Tr::tr("none is below 0")
                                             : Tr::tr("below 0, stripes grow"),
               {.role = Role::Noise,
                .size = type::small,
                .side = side::aboveRight,
                .gap = 4,
                .fit = box.width() - 8});
}

} // namespace

void drawSettling(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const Axis activity{
        .range = activityRange(in, out), .name = Tr::tr("activity {output:$*y*$}"), .grid = true};
    drawMoment(figure, area.adjusted(0, -8, 0, -0.5 * area.height()).marginsRemoved(axisMargins), activity,
               in, out);
    const QRectF lower = area.adjusted(0, 0.51 * area.height(), 0, 0);
    const QRectF left = figure.heading(lower.adjusted(0, 0, -0.48 * area.width(), 0),
                                       Tr::tr("Receptor %1 and its neighbours").arg(out.receptor + 1));
    const QRectF right =
        figure.heading(lower.adjusted(0.55 * area.width(), 0, 0, 0), Tr::tr("Eigenvalues of $*I* + *K*$"));
    drawTraces(figure, left.marginsRemoved(axisMargins), activity, in, out);
    drawEigenvalues(figure, right.marginsRemoved(axisMargins), in, out);
}

} // namespace hillock::inhibition
