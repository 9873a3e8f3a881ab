#include "ui/lessons/neuron/pictures.h"

namespace hillock::neuron {
namespace {

constexpr double dotSpacing = 9;

/// How many trials fall in each row of the pile. Row r is centred on (first + r) · height.
struct Pile {
    double height = 1;
    double first = 0;
    std::vector<int> counts;

    double centre(size_t row) const { return (first + row) * height; }
};

Pile pileOf(const std::vector<double>& trials, const Panel& curve, bool wholeNumbers) {
    const double oneDot = dotSpacing * curve.y.span() / curve.box.height();
    Pile pile{.height = wholeNumbers ? 2 * std::floor(oneDot / 2) + 1 : oneDot};
    pile.first = std::ceil(curve.y.min / pile.height);
    pile.counts.resize(static_cast<size_t>(curve.y.max / pile.height - pile.first) + 1);
    for (const double trial : trials)
        if (const double row = std::round(trial / pile.height) - pile.first;
            0 <= row && row < pile.counts.size())
            ++pile.counts[static_cast<size_t>(row)];
    return pile;
}

/// The number of trials that each row should get on average, where theory can say.
QPolygonF expectedPile(const Pile& pile, const Inputs& in, double trials) {
    QPolygonF points;
    std::optional<double> below = chanceBelow(in, pile.centre(0) - pile.height / 2);
    for (size_t row = 0; below && row < pile.counts.size(); ++row) {
        const std::optional<double> next = chanceBelow(in, pile.centre(row) + pile.height / 2);
        const double expected = trials * (*next - *below);
        points << QPointF(expected > trials * 1e-4 ? expected : NAN, pile.centre(row));
        below = next;
    }
    return points;
}

void drawPile(Panel& panel, const Pile& pile) {
    const auto rowTip = [pile](Spot spot) {
        const auto row = static_cast<size_t>(std::lround(spot.at.y() / pile.height - pile.first));
        return Tr::tr("%1 near %2").arg(pile.counts.at(row)).arg(brief(pile.centre(row), 3));
    };
    const double pagePerTrial = panel.box.width() / panel.x.span();
    const bool asDots = pagePerTrial > 3;
    QPolygonF points;
    for (size_t row = 0; row < pile.counts.size(); ++row)
        for (int n = asDots ? 1 : std::max(1, pile.counts[row]); n <= pile.counts[row]; ++n)
            points << QPointF(asDots ? n - 0.5 : n, pile.centre(row));
    const double barWidth = std::min(0.85 * pile.height, 12 * panel.y.span() / panel.box.height());
    Mark& mark = asDots ? panel.add(Dots{points, std::min(3.7, 0.55 * pagePerTrial)}, fill(Role::Output))
                        : panel.add(Bars{points, barWidth, 0, true}, fill(Role::Output, 0.7).opaque());
    mark.known("trials").named(Tr::tr("Noisy trials")).tip(rowTip);
}

} // namespace

void drawTrials(Figure& figure, const QRectF& box, const Panel& curve, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    if (!out.sampleMean) {
        page.label(box.center(), literal(out.sampleMean.reason()),
                   {.role = Role::Quiet, .size = type::small, .wrap = box.width()});
        return;
    }
    const auto shown = static_cast<double>(out.firstTrials.size());
    const Pile pile =
        pileOf(out.firstTrials, curve, in.noiseKind == NoiseKind::Poisson && in.noiseAt == NoiseAt::Output);
    const QPolygonF expected = expectedPile(pile, in, shown);
    double most = std::max<double>(std::ranges::max(pile.counts), box.width() / dotSpacing);
    for (const QPointF point : expected)
        most = std::max(most, point.x());

    Panel& panel = figure.panel("trials", box, {0, 1.04 * most}, curve.y);
    panel.xName = Tr::tr("place in the pile");
    panel.yName = Tr::tr("output");
    panel.rule({0, panel.y.min}, {0, panel.y.max}, line(Role::Axis, 1));
    drawPile(panel, pile);
    panel.label({0, panel.y.max},
                (shown < in.trials ? Tr::tr("first %1")
                 : shown == 1      ? Tr::tr("%1 trial")
                                   : Tr::tr("%1 trials"))
                    .arg(shown),
                {.role = Role::Output,
                 .size = type::small,
                 .side = side::belowRight,
                 .gap = 7,
                 .fit = box.width() - 6});

    Mark& theory =
        panel.add(Curve{expected}, line(Role::Noise, 2)).named(Tr::tr("Expected spread")).tip([](Spot spot) {
            return Tr::tr("%1 trials near %2, on average").arg(fixed(spot.at.x(), 1), brief(spot.at.y(), 3));
        });
    if (!theory.outline.empty()) {
        const bool below = theory.bounds.center().y() < box.center().y();
        panel.label(panel.toData({box.left() + 6, below ? theory.bounds.bottom() : theory.bounds.top()}),
                    Tr::tr("expected\nspread"),
                    {.role = Role::Noise,
                     .size = type::small,
                     .side = below ? side::belowRight : side::aboveRight,
                     .gap = 4,
                     .avoid = true,
                     .optional = true});
    }
    page.label({box.left() + 6, box.bottom() + 12},
               Tr::tr("{quiet:mean} *%1*\n{quiet:sd} *%2*").arg(fixed(out.sampleMean), fixed(out.sampleSd)),
               {.role = Role::Output, .side = side::belowRight, .fit = box.width() - 6});
}

} // namespace hillock::neuron
