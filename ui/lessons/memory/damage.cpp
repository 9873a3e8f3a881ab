#include "ui/lessons/memory/pictures.h"

// The recall as more and more synapses are cut.
namespace hillock::memory {
namespace {

QString percent(double share) {
    return Tr::tr("%1%").arg(brief(100 * share, 3));
}

/// A few recalls side by side, each at full contrast. Returns the bottom of the row.
double drawFilm(Figure& figure, const QRectF& box, const Results& out) {
    constexpr std::array shares{0.0, 0.3, 0.6, 0.8, 0.9, 0.96};
    const double side = std::min((box.width() - 5 * 16) / shares.size(), box.height() - tileCaptionHeight);
    const double pitch = (box.width() - side) / (shares.size() - 1);
    if (out.fading.empty())
        figure.page().label(box.topLeft() + QPointF(0, 40), out.recall.reason(),
                            {.role = Role::Quiet, .side = side::right, .fit = box.width()});
    for (int i = 0; i < std::ssize(shares) && !out.fading.empty(); ++i) {
        const Fading& step = out.fading[qRound(shares.at(i) * fadingSteps)];
        drawPattern(figure, {box.left() + i * pitch, box.top() + tileCaptionHeight, side, side},
                    {Tr::tr("%1 cut").arg(percent(step.damage)), Tr::tr("match %1").arg(fixed(step.match))},
                    step.recall, Role::Output, reachOf(step.recall));
    }
    return box.top() + tileCaptionHeight + side;
}

void drawCurves(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Range heights{0, 1};
    const auto curveOf = [&](Maybe<double> Fading::* measure) {
        QPolygonF points;
        for (const Fading& step : out.fading) {
            const Maybe<double>& value = step.*measure;
            points << QPointF(step.damage, value ? *value : qQNaN());
            heights = heights.including(value ? *value : 0);
        }
        return points;
    };
    const QPolygonF matches = curveOf(&Fading::match);
    const QPolygonF strengths = curveOf(&Fading::strength);
    Panel& plot =
        figure.plot("fading", box, {.range = {0, 1}, .name = Tr::tr("share of synapses cut")},
                    {.range = {heights.min, 1.12 * heights.max}, .name = Tr::tr("recall"), .grid = true});
    plot.rule({in.damage, plot.y.min}, {in.damage, plot.y.max}, line(Role::Weight, 1.5));
    const auto add = [&](const QPolygonF& points, Role role, const QString& name, QPointF towards) {
        plot.add(Curve{points}, line(role, role == Role::Output ? 3.5 : 2)).named(name);
        if (const qsizetype at = points.size() * 2 / 5; at > 0 && std::isfinite(points[at].y()))
            plot.label(points[at], name,
                       {.role = role, .bold = true, .side = towards, .gap = 8, .avoid = true});
    };
    add(strengths, Role::Quiet, Tr::tr("strength"), side::belowLeft);
    add(matches, Role::Output, Tr::tr("match with target %1").arg(out.nearestKey + 1), side::belowRight);
    if (const Maybe<double>& match = out.matches[out.nearestKey])
        plot.add(Dots{{{in.damage, *match}}, 6}, fill(Role::Output))
            .known("match")
            .named(Tr::tr("The match now"));
    plot.knob("damage", {in.damage, plot.y.min}, Role::Weight)
        .named(Tr::tr("%1 cut").arg(percent(in.damage)))
        .tip(Tr::tr("Drag to cut more or fewer."))
        .drags({0.01, 0},
               [](QPointF to) { return Edit{{"damage", std::clamp(snap(to.x(), 0.01), 0.0, 1.0)}}; });
}

Readout survivorsReadout(const Results& out) {
    return texReadout(Tr::tr("Synapses left"),
                      {QString(R"(\live{%1} - \term{damage}{\live{%2}} = \term{W}{\weight{\result{%3}}})")
                           .arg(out.weights.size())
                           .arg(out.cut)
                           .arg(out.weights.size() - out.cut)});
}

Readout matchReadout(const Results& out) {
    const QString recall = R"(\term{recall}{\weight{\mathbf{W}} \input{\mathbf{c}}})";
    return texReadout(
        Tr::tr("Match with target %1, whose key is nearest").arg(out.nearestKey + 1),
        {QString(R"(\displaystyle \frac{%1 \cdot \output{\mathbf{t}}}{|%1| \, |\output{\mathbf{t}}|})"
                 R"( = \term{match}{\output{\result{%2}}})")
             .arg(recall, fixed(out.matches[out.nearestKey]))});
}

} // namespace

void drawDamage(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Cut the synapses");
    const QRectF area = figure.area();
    const QRectF film = figure.heading({area.topLeft(), QSizeF(area.width(), 0.35 * area.height())},
                                       Tr::tr("What comes back, each turned up to full contrast"));
    const QRectF below(QPointF(area.left(), drawFilm(figure, film.translated(0, -4), out) + 18),
                       area.bottomRight());
    const double side = (below.height() - 8) / 2 - tileCaptionHeight;
    const QRectF memory(below.left(), below.top() + tileCaptionHeight, side, side);
    drawMemory(figure, memory, out);
    drawRecalled(figure, memory.translated(0, side + tileCaptionHeight + 8), in, out);
    drawCurves(figure, below.adjusted(side + 24, 0, -8, 0).marginsRemoved(axisMargins), in, out);

    figure.readouts = {survivorsReadout(out), matchReadout(out)};
}

} // namespace hillock::memory
