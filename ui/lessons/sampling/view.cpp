#include "ui/lessons/sampling/view.h"

#include "ui/lessons/sampling/pictures.h"

namespace hillock::sampling {
namespace {

QString sourceName(const Inputs& in) {
    switch (in.source) {
    case Source::Hat:
        if (in.slips.sum() == 1)
            return isJar(in) ? Tr::tr("A jar of one marble") : Tr::tr("A hat of one slip");
        return (isJar(in) ? Tr::tr("A jar of %1 marbles") : Tr::tr("A hat of %1 slips"))
            .arg(countText(in.slips.sum()));
    case Source::Spikes:
        return Tr::tr("Random spikes, %1 a second").arg(brief(in.rate));
    case Source::Gaussian:
        return Tr::tr("A Gaussian");
    case Source::Uniform:
        break;
    }
    return Tr::tr("Uniform from 0 to 1");
}

std::vector<Readout> readouts(const Inputs& in, const Results& out) {
    // Enough decimals to show how far the draws still are from the truth.
    const int decimals = decimalsFor(out.standardError);
    const int varianceDecimals = decimalsFor(out.trueVariance / std::sqrt(in.draws));
    const QString variance = out.sampleVariance
                                 ? QString(R"(\term{counts}{\output{s^2}} = \output{\result{%1}})")
                                       .arg(fixed(out.sampleVariance, varianceDecimals))
                                 : QString(R"(\quiet{\live{%1}})").arg(Tr::tr("needs two draws"));
    return {
        texReadout(Tr::tr("Mean: {output:drawn} and {noise:true}"),
                   {QString(R"(\term{running-mean}{\output{\bar{x}}} = \frac{1}{\output{n}})"
                            R"(\term{counts}{\sum \output{x_i}} = \term{running-mean}{\output{\result{%1}}})")
                        .arg(fixed(out.sampleMean, decimals)),
                    QString(R"(\term{true-mean}{\noise{\mu} = \noise{\live{%1}}})")
                        .arg(fixed(out.trueMean, decimals))},
                   1.4),
        texReadout(Tr::tr("Variance"),
                   {variance, QString(R"(\term{exact}{\noise{\sigma^2} = \noise{\live{%1}}})")
                                  .arg(fixed(out.trueVariance, varianceDecimals))}),
        texReadout(Tr::tr("Typical error of the mean"),
                   {QString(R"(\dfrac{\noise{\sigma}}{\sqrt{\output{n}}} = )"
                            R"(\dfrac{\noise{\live{%1}}}{\sqrt{\output{\live{%2}}}})"
                            R"( = \term{funnel}{\noise{\result{%3}}})")
                        .arg(brief(std::sqrt(out.trueVariance), 3), countText(in.draws),
                             brief(out.standardError, 2))},
                   1.6),
    };
}

void drawSource(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    if (in.source == Source::Spikes)
        drawRaster(figure, box, in);
    else if (in.source != Source::Hat)
        drawDensity(figure, box, in, out);
    else
        (isJar(in) ? drawJar : drawHat)(figure, box, in, out);
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Draws come to look like their source");
    figure.readouts = readouts(in, out);

    const QRectF area = figure.area();
    const double split = (in.source == Source::Spikes ? 0.5 : 0.42) * area.width();
    const QRectF left = figure.heading(area.adjusted(0, 0, split - area.width() - 14, 0), sourceName(in));
    constexpr double latestHeight = 62;
    drawSource(figure, left.adjusted(0, 0, 0, -latestHeight - 8), in, out);
    drawLatest(figure, left.adjusted(0, left.height() - latestHeight, 0, 0), in, out);

    const QString count = in.draws == 1 ? Tr::tr("One draw") : Tr::tr("%1 draws").arg(countText(in.draws));
    const QRectF right = figure.heading(area.adjusted(split + 14, 0, 0, 0), count);
    figure.page()
        .label({right.right(), area.top() + 14},
               Tr::tr("{quiet:largest gap} *%1%*").arg(brief(100 * out.largestGap, 2)),
               {.size = type::body - 1, .side = side::left})
        .known("gap")
        .tip(Tr::tr("The most that any bar misses the exact outline by, as a share of all the draws."));
    const double upper = 0.63 * right.height();
    drawHistogram(figure, right.adjusted(0, 0, 0, upper - right.height()) - axisMargins, in, out);
    drawRunningMean(figure, right.adjusted(0, upper + 6, 0, 0) - axisMargins, in, out);
}

Button drawMore(const QString& label, int more) {
    return {label,
            [more](const Values& values) {
                return Edit{{"draws", std::min<double>(values["draws"].number() + more, limits::draws)}};
            },
            [](const Values& values) { return values["draws"].number() < limits::draws; }};
}

void arrange(Controls& controls) {
    controls.add("source");
    controls.slider("draws", Role::Output);
    controls.buttons(
        {drawMore(Tr::tr("+1"), 1), drawMore(Tr::tr("+10"), 10), drawMore(Tr::tr("+1,000"), 1000)});
    const auto startAgain = [](const Values& values) {
        return Edit{{"draws", 1}, {"seed", std::fmod(values["seed"].number() + 1, INT_MAX)}};
    };
    controls.buttons({{Tr::tr("Restart"), startAgain}, drawMore(Tr::tr("10 million"), limits::draws)});
    controls.slider("rate", Role::Input).onlyWhen("source", {"spikes"});
    controls.slider("window", Role::Output).onlyWhen("source", {"spikes"});
    controls.slider("mean", Role::Noise).onlyWhen("source", {"gaussian"});
    controls.slider("sd", Role::Noise).onlyWhen("source", {"gaussian"});
    controls.add("slips", Role::Input).onlyWhen("source", {"hat"});
    controls.add("jar").onlyWhen([](const Values& values) {
        return values["source"].text() == "hat" && values["slips"].vector().size() == 2;
    });
    controls.more(Tr::tr("Other random draws"));
    controls.slider("window_start", Role::Output).onlyWhen("source", {"spikes"});
    controls.add("seed");
    controls.newDraws(Tr::tr("New draws"));
}

} // namespace

LessonView view() {
    return {
        .id = "sampling",
        .draw = typed(draw),
        .controls = arrange,
        .idea = Tr::tr(
            "A distribution is a {input:hat} of numbered slips. Draw one, note it, and put it back. A few "
            "{output:draws} can look like anything, but many come to look like the hat, and their mean "
            "settles on the {noise:true mean}. A neuron's spike count is one such draw."),
        .tries = {Tr::tr("Restart, then draw 1, 10, 1,000 and ten million."),
                  Tr::tr("Paint a hat with two humps. Is its mean a likely draw?"),
                  Tr::tr("How many more draws does it take to halve the error of the mean?"),
                  Tr::tr(
                      "Draw from spike trains. Compare their clumps with the clock, and drag the window.")},
    };
}

} // namespace hillock::sampling
