#include "ui/lessons/similarity/pictures.h"

#include <numbers>

namespace hillock::similarity {
namespace {

/// Where the plot of norms, and a drag of the ball, end.
constexpr double highestP = 50;

QPolygonF ballOf(double p) {
    QPolygonF points = circleOf(1);
    for (QPointF& point : points)
        point = asPoint(onUnitBall(asVector(point), p));
    return points;
}

Edit settingP(double p) {
    return {{"p", snap(std::clamp(p, 1.0, highestP), p < 3 ? 0.01 : 0.1)}};
}

void drawBall(Figure& figure, const QRectF& box, double p) {
    const Range range{-1.25, 1.25};
    Panel& plane =
        addPlane(figure, "ball", box, {.range = range, .name = "$v_1$"}, {.range = range, .name = "$v_2$"});
    const QPolygonF ball = ballOf(p);
    plane.add(Area{ball}, fill(Role::Output, 0.1)).named(Tr::tr("Inside the unit ball")).tip([p](Spot spot) {
        return Tr::tr("%1\n{quiet:length} %2")
            .arg(legibleTuple(asVector(spot.at)), legible(normOf(asVector(spot.at), p)));
    });

    struct Classic {
        double p;
        QString label;
        QString name;
        QPointF side;
    };
    for (const Classic& classic :
         {Classic{1, "$p = 1$", Tr::tr("City block: the sum of the sizes"), side::aboveRight},
          Classic{2, "$p = 2$", Tr::tr("Euclid: the length on a ruler"), side::belowLeft},
          Classic{INFINITY, "$p → ∞$", Tr::tr("The largest size alone"), side::belowRight}}) {
        plane.add(Curve{ballOf(classic.p)}, line(Role::Axis, 1.3).faint(0.8))
            .named(classic.label)
            .tip(classic.name);
        plane.label(asPoint(onUnitBall(vec({-1, -1}), classic.p)), classic.label,
                    {.role = Role::Quiet, .side = classic.side, .gap = 4, .optional = true});
    }
    plane.add(Curve{ball}, line(Role::Output, 3.2)).known("ball").named(Tr::tr("Length 1"));

    const QPointF corner = asPoint(onUnitBall(vec({1, 1}), p));
    plane.knob("corner", corner, Role::Output)
        .named(Tr::tr("Length 1"))
        .tip(Tr::tr("%1\n{quiet:Drag to change} $p$").arg(legibleTuple(asVector(corner))))
        .drags({0.02, 0.02},
               [](QPointF to) { return settingP(pThrough(std::clamp((to.x() + to.y()) / 2, 0.5, 0.999))); });
    plane.label(corner, QString("$p = %1$").arg(brief(p)),
                {.role = Role::Output,
                 .size = type::large,
                 .side = side::aboveRight,
                 .gap = 14,
                 .avoid = true,
                 .backed = true});
}

/// Both lengths against p, on a logarithmic axis.
void drawNorms(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Axis powers{.range = {0, std::log(highestP)}, .name = Tr::tr("power $p$"), .logBase = std::numbers::e};
    for (const double p : {1, 2, 5, 10, 20, 50})
        powers.ticks.push_back({std::log(p), brief(p)});
    const double longest = std::max(normOf(in.a, 1), normOf(in.b, 1));
    Panel& plot = figure.plot("norms", box.adjusted(36, 4, -10, -axisMargins.bottom()), powers,
                              {.range = {0, roundRange({0, 1.05 * longest}).max}, .grid = true});
    const double now = std::log(in.p);
    plot.rule({now, 0}, {now, plot.y.max}, line(Role::Output, 1.5));
    const auto drawCurve = [&](const Vector& v, double norm, const QString& key, Role role, bool isUpper) {
        const QString name = coloured(role, "$|*" + key + "*|_p$");
        Curve curve;
        constexpr int pieces = 48;
        for (int i = 0; i <= pieces; ++i) {
            const double at = plot.x.at(1.0 * i / pieces);
            curve.points << QPointF(at, normOf(v, std::exp(at)));
        }
        plot.add(curve, line(role, 2.6)).known("norm_" + key).named(name).tip([v](Spot spot) {
            const double p = std::exp(spot.at.x());
            return Tr::tr("%1 at $p$ = %2").arg(legible(normOf(v, p)), brief(p, 3));
        });
        plot.add(Dots{{{now, norm}}, 5}, fill(role)).named(name).tip(legible(norm));
        plot.label(
            curve.points[pieces * 7 / 8], name,
            {.size = type::heading, .side = isUpper ? side::above : side::below, .gap = 3, .avoid = true});
    };
    const bool aEndsHigher = largestEntry(in.a) >= largestEntry(in.b);
    drawCurve(in.a, out.normA, "a", Role::Weight, aEndsHigher);
    drawCurve(in.b, out.normB, "b", Role::Input, !aEndsHigher);
}

} // namespace

void drawLength(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("How long?");
    const auto lengthOfPattern = [&](const char* term, const char* key, const char* role, double norm) {
        return QString(R"(|%1|_{\live{%2}} = \term{norm_%3}{\%4{\result{%5}}})")
            .arg(term, brief(in.p), key, role, legible(norm));
    };
    figure.readouts = {
        texReadout(Tr::tr("The $p$-norm of any pattern $*v*$"),
                   {R"(\displaystyle |\mathbf{v}|_p = \Bigl(\sum\nolimits_i |v_i|^p\Bigr)^{1/p} \qquad)" +
                    QString(R"( \term{corner,ball}{\output{p = \live{%1}}})").arg(legible(in.p))},
                   1.8),
        texReadout(Tr::tr("The two lengths"), {lengthOfPattern(aTerm, "a", "weight", out.normA),
                                               lengthOfPattern(bTerm, "b", "input", out.normB)})};
    const QRectF area = figure.area();
    const QRectF left = area.adjusted(0, 0, -0.6 * area.width(), 0);
    const QRectF bars = left.adjusted(0, 0, 0, -0.48 * left.height());
    drawBoth(figure, rowOf(bars, 0, 2), rowOf(bars, 1, 2), in,
             heightsFor(std::max(largestEntry(in.a), largestEntry(in.b))));
    drawNorms(figure, figure.heading(left.adjusted(0, bars.height() + 14, 0, 0), Tr::tr("Which is longer?")),
              in, out);
    drawBall(figure,
             figure.heading(area.adjusted(left.width() + 28, 0, 0, 0),
                            Tr::tr("The unit ball, for patterns of two entries")),
             in.p);
}

} // namespace hillock::similarity
