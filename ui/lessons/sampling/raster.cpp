#include "ui/lessons/sampling/pictures.h"

namespace hillock::sampling {
namespace {

constexpr double regularRow = -0.7;

/// Enough time for some thirty spikes, few enough to see how they clump; and always the whole window.
Range shownTime(const Inputs& in) {
    const double usual = roundStep(std::clamp(20 / std::max(in.rate, 1.0), 0.05, 2.0));
    return {0, std::max(usual, roundRange({0, std::max(1.1 * (in.windowStart + in.window), usual)}).max)};
}

struct Ticks {
    Segments counted;
    Segments others;

    void addTrain(const Panel& raster, const Inputs& in, const std::vector<double>& train, double row) {
        const double pixel = raster.x.span() / (raster.box.width() * raster.scale);
        double drawnAt = -pixel;
        for (const double t : train) {
            if (t - drawnAt < pixel / 2)
                continue;
            drawnAt = t;
            const bool inWindow = in.windowStart <= t && t < in.windowStart + in.window;
            (inWindow && row <= in.draws ? counted : others).lines << QLineF(t, row - 0.3, t, row + 0.3);
        }
    }
};

void addTrains(Panel& page, Panel& raster, const Inputs& in) {
    const auto addCount = [&](const std::vector<double>& train, double row, Role role) {
        page.label(raster.toPage(QPointF(raster.x.max, row)), brief(spikesInWindow(in, train)),
                   {.role = role,
                    .size = type::body - 1,
                    .bold = true,
                    .side = side::right,
                    .gap = 10,
                    .optional = true,
                    .fit = 36});
    };
    const double end = std::max(raster.x.max, in.windowStart + in.window);
    Ticks random;
    for (int trial = 0; trial < realTrains; ++trial) {
        const std::vector<double> train = spikeTrain(in, trial, end);
        random.addTrain(raster, in, train, trial + 1);
        if (trial < in.draws)
            addCount(train, trial + 1, Role::Output);
    }
    const auto tip = [](Spot spike) {
        return Tr::tr("in trial %1, at %2 s").arg(fixed(spike.at.y(), 0), fixed(spike.at.x(), 4));
    };
    raster.add(random.others, line(Role::Input, 1.4)).known("spikes").named(Tr::tr("A spike")).tip(tip);
    raster.add(random.counted, line(Role::Output, 1.8))
        .known("counted")
        .named(Tr::tr("A counted spike"))
        .tip(tip);

    Ticks clock;
    const std::vector<double> regular = regularTrain(in, end);
    clock.addTrain(raster, in, regular, regularRow);
    addCount(regular, regularRow, Role::Quiet);
    raster.add(Segments{clock.counted.lines + clock.others.lines}, line(Role::Quiet, 1.4))
        .known("clock")
        .named(Tr::tr("A clock at the same rate"))
        .tip(Tr::tr("Random spikes clump, and leave gaps. These do not."));
    raster.rule({0, 0.15}, {raster.x.max, 0.15}, line(Role::Rule, 1));
}

void addWindowHandles(Figure& figure, Panel& raster, const Inputs& in) {
    const double step = decimalStep(raster.x.span(), 30);
    const double end = in.windowStart + in.window;
    Panel& row = figure.panel(
        "window-row", {raster.box.left(), raster.box.top() - 40, raster.box.width(), 40}, raster.x, {-1, 1});
    const double latest = std::clamp(row.x.max - in.window, 0.0, 10.0);
    row.pill("window_start", {in.windowStart + in.window / 2, 0}, Tr::tr("%1 s").arg(brief(in.window)),
             Role::Output)
        .named(Tr::tr("{output:Counting window}"))
        .tip(Tr::tr("from %1 s to %2 s").arg(brief(in.windowStart), brief(end)))
        .drags({step, 0}, [step, latest, half = in.window / 2](QPointF to) {
            return Edit{{"window_start", snap(std::clamp(to.x() - half, 0.0, latest), step)}};
        });
    raster.knob("window", {end, 0.15}, Role::Output)
        .named(Tr::tr("{output:Length of the window}"))
        .tip(Tr::tr("%1 s").arg(brief(in.window)))
        .drags({step, 0}, [step, start = in.windowStart](QPointF to) {
            return Edit{{"window", snap(std::clamp(to.x() - start, step, 10.0), step)}};
        });
}

} // namespace

void drawRaster(Figure& figure, const QRectF& box, const Inputs& in) {
    const std::vector<Tick> rows{
        {regularRow, Tr::tr("clock")}, {1, Tr::tr("trial 1")}, {5, "5"}, {10, "10"}, {15, "15"}};
    Panel& raster = figure.plot("raster", box.adjusted(50, 42, -44, -axisMargins.bottom()),
                                {.range = shownTime(in), .name = Tr::tr("time, seconds")},
                                {.range = {realTrains + 0.7, regularRow - 0.7}, .ticks = rows});
    const QRectF window(in.windowStart, raster.y.max, in.window, -raster.y.span());
    raster.add(Box{window}, fill(Role::Output, 0.1).opaque().outlined(1))
        .named(Tr::tr("{output:Counting window}"))
        .tip(Tr::tr("Each trial's count in here is one draw."));
    addTrains(figure.page(), raster, in);
    addWindowHandles(figure, raster, in);
}

} // namespace hillock::sampling
