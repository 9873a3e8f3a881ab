#include "ui/lessons/state_space/pictures.h"

#include <QRegularExpression>

namespace hillock::state_space {
namespace {

constexpr double cellWidth = 62;
constexpr double rateTicksWidth = 40;

/// The student's formula, set as mathematics.
QString formulaMarkup(QString text) {
    text = literal(text.simplified().replace("**", "^").replace('*', "·").replace('-', "−"));
    // Markup can raise a simple power, but not one with another power inside it or on top of it.
    static const QRegularExpression power(R"(\\\^(?|\(([^()^]*)\)|([0-9.]+|t)(?![\w.]))(?! ?\\\^))");
    return '$' + text.replace(power, R"(^{\1})") + '$';
}

/// A cell that glows with its rate.
void drawCell(Panel& page, QPointF centre, int neuron, const Trace& trace, Role role) {
    const Range range = rateAxis(trace, neuron).range;
    // In a few dozen shades, each of which is painted once and then remembered.
    const double glow = trace.now ? snap(range.shareOf(range.clamp(*trace.now)), 0.025) : 0;
    page.add(Dots{{centre}, 16 + 16 * glow}, fill(role, 0.12));
    page.add(Dots{{centre}, 16 + 8 * glow}, fill(role, 0.2));
    Segments fibres{{{centre, centre + QPointF(32, 0)}}};
    for (const double angle : {120, 180, 240}) {
        const QLineF stem = QLineF::fromPolar(23, angle).translated(centre);
        fibres.lines << stem << QLineF::fromPolar(8, angle - 35).translated(stem.p2())
                     << QLineF::fromPolar(8, angle + 35).translated(stem.p2());
    }
    page.add(fibres, line(role, 1.8).faint(0.5 + 0.5 * glow));
    page.add(Dots{{centre}, 15}, fill(role, glow).opaque().outlined(2))
        .known(QString("neuron%1").arg(neuron + 1))
        .named(Tr::tr("Neuron %1").arg(neuron + 1))
        .tip(trace.now ? Tr::tr("%1 from its resting rate").arg(withSign(*trace.now, 3))
                       : literal(trace.now.reason()));
    page.label(centre, QString::number(neuron + 1),
               {.role = glow > 0.65 ? Role::Ground : Role::Text, .size = type::heading, .bold = true});
}

void drawRates(Panel& plot, const Inputs& in, const Vector& times, const Trace& trace, Role role) {
    Curve whole;
    Curve past;
    for (Eigen::Index i = 0; i < times.size(); ++i) {
        whole.points << QPointF(times[i], trace.rates[i]);
        if (times[i] <= in.t)
            past.points << whole.points.last();
    }
    const double width = times.size() > manyTimes ? 1 / plot.scale : 3;
    plot.add(whole, line(role, width * 0.6).faint(0.55)).known(plot.id).named(plot.yName);
    plot.add(past, line(role, width));
}

void drawCursor(Figure& figure, const QRectF& box, const Inputs& in) {
    Panel& cursor = figure.panel("cursor", box, {0, in.tMax}, {0, 1});
    const double step = decimalStep(in.tMax, 200);
    cursor.pill("t", {in.t, 1},
                "$t$ = " + fixed(in.t, in.tMax < 1     ? 4
                                       : in.tMax < 100 ? 2
                                                       : 0),
                Role::Text)
        .named(Tr::tr("Time"))
        .tip(Tr::tr("$t$ = %1\n{quiet:Drag to move all three neurons, and their point.}").arg(brief(in.t)))
        .drags({5 * step, 0},
               [step, times = cursor.x](QPointF to) { return Edit{{"t", times.clamp(snap(to.x(), step))}}; });
}

} // namespace

Axis rateAxis(const Trace& trace, int neuron) {
    const double reach = std::max(-trace.range.min, trace.range.max);
    const double roundest = reach < 1e-9 ? 1 : roundStep(reach);
    const double end = reach < 1e-9 || reach > 0.75 * roundest ? roundest : roundRange({0, reach}).max;
    const double start = trace.range.min < -1e-9 * end || reach < 1e-9 ? -end : 0;
    const auto tick = [](double at) { return Tick{at, std::abs(at) < 1e4 ? brief(at) : scientific(at, 2)}; };
    const Range ends{start, end};
    return {.range = {ends.at(-0.1), ends.at(1.1)},
            .name = Tr::tr("neuron %1").arg(neuron + 1),
            .ticks = {tick(start), tick(ends.at(0.5)), tick(end)}};
}

void drawTraces(Figure& figure, const QRectF& box, const Inputs& in, const Results& out,
                std::optional<int> unseen) {
    const QRectF plots = box.adjusted(cellWidth + rateTicksWidth, 42, -34, -axisMargins.bottom());
    constexpr double headHeight = 32;
    Panel& page = figure.page();
    for (int n = 0; n < 3; ++n) {
        const Trace& trace = out.traces[n];
        const Role role = unseen == n ? Role::Quiet : Role::Output;
        const QRectF frame(plots.left(), plots.top() + n * plots.height() / 3 + headHeight, plots.width(),
                           plots.height() / 3 - headHeight);
        Axis rates = rateAxis(trace, n);
        rates.name.clear();
        rates.grid = true;
        figure.panel(QString("ground%1").arg(n + 1), frame, {}, {})
            .add(Box{{0, 0, 1, 1}}, fill(Role::Axis, 0.06).opaque());
        Panel& plot =
            figure.plot(QString("y%1").arg(n + 1), frame,
                        {.range = {0, in.tMax}, .name = Tr::tr("time $t$"), .shown = n == 2}, rates);
        plot.yName = QString("$y_%1$").arg(n + 1);
        plot.rule({0, 0}, {in.tMax, 0}, line(Role::Axis, 1).faint(0.6))
            .named(Tr::tr("The resting rate"))
            .tip("0");
        drawRates(plot, in, out.times, trace, role);
        plot.rule({in.t, plot.y.min}, {in.t, plot.y.max}, line(Role::Text, 1.5));
        if (trace.now)
            plot.add(Dots{{{in.t, *trace.now}}, 5.5}, fill(role)).named(plot.yName);

        const double head = frame.top() - 14;
        const double taken =
            page.label({box.right(), head}, fixed(trace.now),
                       {.role = role, .size = type::heading, .bold = true, .side = side::left, .fit = 90})
                .bounds.width();
        const double left = frame.left() - rateTicksWidth;
        page.label({left, head}, coloured(role, plot.yName) + " $=$ " + formulaMarkup(in.formulas()[n]),
                   {.size = 19, .side = side::right, .fit = box.right() - left - std::max(taken, 56.0) - 8});
        drawCell(page, {box.left() + cellWidth / 2, frame.center().y()}, n, trace, role);
    }
    drawCursor(figure, plots.adjusted(0, -20, 0, 0), in);
}

} // namespace hillock::state_space
