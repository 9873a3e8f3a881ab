#include "ui/lessons/images/view.h"

#include "ui/lessons/images/pictures.h"

namespace hillock::images {
namespace {

/// `orthonormal` says whether the transpose and the inverse are the same.
Readout analysisReadout(const Inputs& in, bool orthonormal, const QString& contrast) {
    const QString rule = orthonormal                        ? "{weight:W} = {weight:A}^{−1} = {weight:A}^T"
                         : in.analysis == Analysis::Inverse ? "{weight:W} = {weight:A}^{−1} ≠ {weight:A}^T"
                                                            : "{weight:W} = {weight:A}^T ≠ {weight:A}^{−1}";
    return {orthonormal ? Tr::tr("Analysis: orthonormal features") : Tr::tr("Analysis: overlapping features"),
            QString("${output:*s*} = {weight:W} ({input:*I*} − %1)$\n$%2$").arg(contrast, rule), 1.1};
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    const Readout synthesis{Tr::tr("Synthesis, from the strongest"),
                            Tr::tr("${input:*I*} ≈ {weight:A} {output:*s*} + %1$\n%2 of %3")
                                .arg(fixed(out.meanGrey), marked(Role::Output, QString::number(out.kept)))
                                .arg(in.size * in.size),
                            1.1};
    const Readout quality{Tr::tr("Energy kept, and rms error"),
                          marked(Role::Output, percent(out.energyKept)) + '\n' +
                              coloured(Role::Noise, fixed(out.rmsError, 4))};
    switch (in.view) {
    case View::Neurons:
        figure.title = Tr::tr("A picture as neurons");
        figure.readouts = {analysisReadout(in, in.code().isOrthonormal(), fixed(out.meanGrey)), synthesis,
                           quality};
        drawNeurons(figure, in, out);
        break;
    case View::Compare:
        figure.title = Tr::tr("Which code needs fewest?");
        figure.readouts = {synthesis,
                           {Tr::tr("%1: the share of the contrast's energy")
                                .arg(basisChoices().at(static_cast<size_t>(in.basis)).label),
                            Tr::tr("$1 − Σ {noise:error}^2 / Σ {input:contrast}^2$\n$=$ %1")
                                .arg(marked(Role::Output, percent(out.energyKept))),
                            1.5}};
        drawCompare(figure, in, out);
        break;
    case View::Build: {
        figure.title = Tr::tr("Build a picture from patches");
        QString sum = "0.5";
        for (int i = 0; i < in.amounts.size(); ++i)
            sum += QString(" %1 {output:%2} {weight:*a*_%3}")
                       .arg(in.amounts[i] < 0 ? "−" : "+", fixed(std::abs(in.amounts[i])))
                       .arg(i + 1);
        figure.readouts = {{Tr::tr("Synthesis: mid grey, plus a weighted sum of features"),
                            QString("${input:*I*} = 0.5 + {weight:A} {output:*s*}$\n$= %1$").arg(sum), 2.1},
                           analysisReadout(in, in.overlap == 0, "0.5")};
        drawBuild(figure, in, out);
        break;
    }
    }
}

void controls(Controls& c) {
    const QStringList photoViews{"neurons", "compare"};
    const auto hasPatches = [](const Values& v) {
        return v["view"].text() == "build" || v["basis"].text() == "patches";
    };
    const auto sizeOf = [](const Values& v) { return static_cast<int>(v["size"].number()); };
    c.slider("keep", Role::Output)
        .stopsFrom([=](const Values& v) { return keepStops(sizeOf(v)); })
        .onlyWhen("view", photoViews);
    c.add("basis").onlyWhen("view", photoViews);
    c.add("overlap", Role::Weight).onlyWhen(hasPatches);
    c.add("analysis").onlyWhen(hasPatches);
    c.add("image").onlyWhen("view", photoViews);
    c.more(Tr::tr("Size, the chosen neuron, amounts"));
    c.add("size", Role::Input).onlyWhen("view", photoViews);
    for (const char* key : {"neuron_row", "neuron_column"})
        c.slider(key).onlyWhen("view", {"neurons"});
    c.add("amounts", Role::Output).onlyWhen("view", {"build"});
}

} // namespace

QString percent(const Maybe<double>& share) {
    if (!share)
        return fixed(share);
    const double fromEnd = std::min(*share, 1 - *share);
    if (fromEnd < 1e-12)
        return fixed(100 * *share, 0) + '%';
    if (fromEnd < 1e-4)
        return *share < 0.5 ? "< 0.01%" : "> 99.99%";
    return fixed(100 * *share, fromEnd < 0.01 ? 2 : 1) + '%';
}

LessonView view() {
    return {.id = "images",
            .draw = typed(draw),
            .controls = controls,
            .idea = Tr::tr(
                "A {input:*picture*} is a weighted sum of {weight:*features*}. Each neuron finds its own "
                "{output:*amount*} through a receptive field. With well-chosen features, a few neurons "
                "hold nearly the whole picture."),
            .tries = {Tr::tr("Drop your own photo on the window. How few neurons still show what it is?"),
                      Tr::tr("Point at neurons in the neural image, from its top left corner outwards."),
                      Tr::tr("In Compare, try white noise. Does any code do well?"),
                      Tr::tr("In Build, let the patches overlap, and read them with the transpose.")}};
}

} // namespace hillock::images
