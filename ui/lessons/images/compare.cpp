#include "ui/lessons/images/pictures.h"

namespace hillock::images {
namespace {

Choice choiceOf(Basis basis) {
    return basisChoices().at(std::to_underlying(basis));
}

std::vector<Tick> decadeTicks(int most) {
    std::vector<Tick> ticks;
    for (int count = 1; count <= most; count *= 10)
        ticks.push_back({std::log10(count), QString::number(count)});
    return ticks;
}

void drawCurve(Panel& plot, const Rival& rival, int place, bool chosen) {
    QPolygonF points;
    for (const auto& [count, energy] : rival.curve)
        points << QPointF(std::log10(count), 100 * energy);
    const Choice choice = choiceOf(rival.basis);
    const bool dashed = rival.basis == Basis::Walsh && !chosen;
    const Style style = chosen ? line(Role::Output, 3.5) : line(Role::Quiet, 1.6);
    plot.add(Curve{points}, dashed ? style.dashed() : style)
        .known("curve " + choice.key)
        .named(choice.label)
        .tip([curve = rival.curve](Spot spot) {
            const auto& [count, energy] = curve.at(spot.index);
            return Tr::tr("the strongest %1 hold %2").arg(count).arg(percent(energy));
        })
        .clicks({{"basis", choice.key}});
    // The curves crowd together near the top, so each is named at a height of its own.
    const double height = std::array{45, 62, 70, 35}.at(place);
    const auto passes = std::ranges::find_if(points, [height](QPointF point) { return point.y() >= height; });
    const bool above = rival.basis == Basis::Cosine || rival.basis == Basis::Pixels;
    plot.label(*passes, dashed ? Tr::tr("%1 (dashed)").arg(choice.label) : choice.label,
               {.role = style.role,
                .size = type::small + 1,
                .bold = chosen,
                .side = above ? side::aboveLeft : side::belowRight,
                .gap = 3,
                .avoid = true,
                .optional = true});
}

void drawCurves(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const int all = in.size * in.size;
    Panel& plot = figure.plot("energy", box,
                              {.range = {0, std::log10(all)},
                               .name = Tr::tr("neurons kept, strongest first"),
                               .grid = true,
                               .ticks = decadeTicks(all),
                               .logBase = 10},
                              {.range = {0, 104}, .name = Tr::tr("energy kept (%)"), .grid = true});
    if (!out.energyKept) {
        plot.label({plot.x.at(0.5), 50}, out.energyKept.reason(), {.role = Role::Quiet, .backed = true});
        return;
    }
    const double at = std::log10(std::max(out.kept, 1));
    plot.rule({at, 0}, {at, plot.y.max}, line(Role::Output, 1.5).faint(0.6));
    plot.pill("keep", {at, 11}, QString::number(out.kept), Role::Output)
        .named(Tr::tr("Neurons kept"))
        .tip(Tr::tr("%1 of all").arg(percent(out.shareKept)))
        // One step must be enough to reach the next whole number.
        .drags({std::max(0.07, std::log10(1 + 1.0 / std::max(out.kept, 1))), 0},
               [size = in.size](QPointF to) {
                   const auto distance = [to](double stop) { return std::abs(std::log10(stop) - to.x()); };
                   return Edit{{"keep", std::ranges::min(keepStops(size), {}, distance)}};
               });
    for (int place = 0; const Rival& rival : out.rivals) {
        const bool chosen = rival.basis == in.basis;
        drawCurve(plot, rival, place++, chosen);
        if (out.kept > 0)
            plot.add(Dots{{{at, 100 * *rival.energyKept}}, chosen ? 5.5 : 3.5},
                     fill(chosen ? Role::Output : Role::Quiet));
    }
}

} // namespace

void drawCompare(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const double side = std::min((area.width() - 3 * 18) / 4, 0.42 * area.height());
    const double pitch = std::min((area.width() - side) / 3, side + 40);
    QRectF square(area.center().x() - (3 * pitch + side) / 2, area.top() + tileCaptionHeight, side, side);
    for (const Rival& rival : out.rivals) {
        const Choice choice = choiceOf(rival.basis);
        const bool chosen = rival.basis == in.basis;
        const QString note = rival.energyKept ? Tr::tr("%1 of the energy").arg(percent(rival.energyKept))
                                              : Tr::tr("no contrast");
        pictureTile(figure, square, {coloured(chosen ? Role::Output : Role::Text, choice.label), note},
                    rival.reconstruction)
            .known(choice.key)
            .clicks({{"basis", choice.key}});
        if (chosen)
            figure.page().add(Box{grown(square, 1.5)}, line(Role::Output, 3));
        square.translate(pitch, 0);
    }
    drawCurves(figure, area.adjusted(0, tileCaptionHeight + side + 14, -28, 0).marginsRemoved(axisMargins),
               in, out);
}

} // namespace hillock::images
