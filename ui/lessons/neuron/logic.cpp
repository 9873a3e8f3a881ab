#include "ui/lessons/neuron/pictures.h"

#include <ranges>

namespace hillock::neuron {
namespace {

QString onOrOff(bool on) {
    return on ? Tr::tr("on") : Tr::tr("off");
}

QString verdict(const LogicCase& row) {
    return row.fires == row.wanted ? QString("{output:*✓*}") : QString("*✗*");
}

/// The line on which the output is ½, and the side of it on which the neuron fires.
void drawBoundary(Panel& plane, const Inputs& in, QPointF w) {
    const double threshold = firingThreshold(in);
    if (lengthOf(w) == 0) {
        if (in.bias >= threshold)
            plane.add(Box{{plane.x.min, plane.y.min, plane.x.span(), plane.y.span()}},
                      fill(Role::Output, 0.12));
        return;
    }
    const QPointF centre(0.5, 0.5);
    const QPointF across = unit(w);
    const double distance = (threshold - in.bias - QPointF::dotProduct(w, centre)) / lengthOf(w);
    // A line that lies far outside the picture looks the same from just outside.
    const QPointF foot = centre + across * std::clamp(distance, -5.0, 5.0);
    const QPointF along = 10 * QPointF(-across.y(), across.x());
    plane
        .add(Area{{foot - along, foot + along, foot + along + 10 * across, foot - along + 10 * across}},
             fill(Role::Output, 0.12))
        .named(Tr::tr("The neuron fires here"))
        .tip(Tr::tr("Its output is ½ or more."));
    plane.rule(foot - along, foot + along, line(Role::Output, 3))
        .known("boundary")
        .named(Tr::tr("The threshold"))
        .tip(Tr::tr("Always a straight line."));
    // The grip sits to one side, clear of the arrow.
    const QPointF grip = foot + 0.115 * along;
    plane.knob("threshold", grip, Role::Output)
        .named(Tr::tr("The threshold"))
        .tip(Tr::tr("$b$ = %1\n{quiet:Drag to change the bias.}").arg(brief(in.bias)))
        .drags({0.1, 0.1}, [=](QPointF to) {
            return Edit{{"bias", snap(threshold - QPointF::dotProduct(w, to), 0.05)}};
        });
    plane.label(foot - 0.13 * along + 0.25 * across, Tr::tr("fires"),
                {.role = Role::Output, .bold = true, .avoid = true, .optional = true});
}

void drawPlane(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const auto rangeOver = [&](double length) {
        const double reach = 1.8 * length / std::min(box.width(), box.height());
        return Range{0.5 - reach, 0.5 + reach};
    };
    Panel& plane = figure.plot(
        "plane", box, {.range = rangeOver(box.width()), .name = inputName(0), .whole = true, .grid = true},
        {.range = rangeOver(box.height()), .name = inputName(1), .whole = true, .grid = true});
    const Vector weights = resized(in.w, std::max<Eigen::Index>(2, in.w.size()));
    const QPointF w(weights[0], weights[1]);
    drawBoundary(plane, in, w);
    plane.add(Arrow{{0, 0}, w}, line(Role::Weight, 3)).named(Tr::tr("The weights {weight:$*w*$}"));
    for (const LogicCase& row : out.logic) {
        const QPointF corner(row.x1, row.x2);
        plane.add(Dots{{corner}, 11}, fill(Role::Input, row.wanted ? 1 : 0).opaque().outlined(2.5))
            .named(QString("{input:(%1, %2)}").arg(row.x1).arg(row.x2))
            .tip(Tr::tr("Should be %1, and is %2.").arg(onOrOff(row.wanted), onOrOff(row.fires)));
        plane.label(corner, Tr::tr("want %1 %2").arg(onOrOff(row.wanted), verdict(row)),
                    {.size = type::body - 1,
                     .side = {row.x1 - 0.5, 0.5 - row.x2},
                     .gap = 16,
                     .avoid = true,
                     .backed = true});
    }
    plane.knob("w", w, Role::Weight)
        .named(Tr::tr("The weights {weight:$*w*$}"))
        .drags({0.1, 0.1}, [weights](QPointF to) {
            Vector turned = weights;
            turned.head(2) << snap(to.x(), 0.1), snap(to.y(), 0.1);
            return Edit{{"w", turned}};
        });
    plane.label(w, "$*w*$",
                {.role = Role::Weight, .size = type::large, .side = side::below, .gap = 18, .avoid = true});
}

void drawTruthTable(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    constexpr double rowHeight = 44;
    const auto drawRow = [&](int row, const QStringList& cells, Role role) {
        constexpr std::array centres{0.05, 0.17, 0.37, 0.59, 0.79, 0.95};
        const double y = box.top() + (row + 0.5) * rowHeight;
        for (const auto& [centre, cell] : std::views::zip(centres, cells))
            page.label({box.left() + centre * box.width(), y}, cell,
                       {.role = role, .fit = 0.2 * box.width()});
        page.rule({box.left(), y + rowHeight / 2}, {box.right(), y + rowHeight / 2}, line(Role::Grid, 1));
    };
    drawRow(0, {inputName(0), inputName(1), Tr::tr("sum"), Tr::tr("is"), Tr::tr("want"), " "}, Role::Quiet);
    for (int i = 0; const LogicCase& row : out.logic)
        drawRow(++i,
                {coloured(Role::Input, brief(row.x1)), coloured(Role::Input, brief(row.x2)),
                 brief(row.sum, 3), coloured(Role::Output, '*' + onOrOff(row.fires) + '*'),
                 onOrOff(row.wanted), verdict(row)},
                Role::Text);
    const QPointF below(box.left(), box.top() + 5.5 * rowHeight);
    page.label(below, Tr::tr("%1 of 4 right").arg(out.gateCorrect),
               {.role = out.gateCorrect == 4 ? Role::Output : Role::Text,
                .size = type::large,
                .bold = true,
                .side = side::belowRight});
    page.label(below + QPointF(0, 40),
               out.gateCorrect == 4
                   ? Tr::tr("One straight line parts the filled corners from the hollow ones.")
               : in.gate == Gate::Xor
                   ? Tr::tr("Can any straight line put both filled corners on one side, and both hollow ones "
                            "on the other?")
                   : Tr::tr("Turn and move the line until only the filled corners lie on its shaded side."),
               {.role = Role::Quiet, .side = side::belowRight, .wrap = box.width()});
}

} // namespace

void drawLogic(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const QRectF plane(area.left() + axisMargins.left(), area.top() + 10, 0.64 * area.width() - 74,
                       area.height() - 58);
    drawPlane(figure, plane, in, out);
    const double left = plane.right() + 36;
    drawTruthTable(figure,
                   figure.heading({left, plane.top(), std::min(area.right() - left, 420.0), plane.height()},
                                  Tr::tr("Truth table")),
                   in, out);
}

} // namespace hillock::neuron
