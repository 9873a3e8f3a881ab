#include "ui/lessons/images/pictures.h"
#include "ui/math/tex.h"

namespace hillock::images {
namespace {

constexpr auto pictureTex = R"(\term{picture,small picture,vector}{\input{\mathbf{I}}})";

QString basisId(const Inputs& in) {
    return basisChoices().at(std::to_underlying(in.basis)).key;
}

QString rebuiltTex(const Inputs& in) {
    return tex::term("reconstruction," + basisId(in), R"(\hat{\mathbf{I}})");
}

/// `activity` is the formula for s. The power `inverse` is + where A is not square.
Readout analysisReadout(const Inputs& in, bool orthonormal, const QString& activity, const QString& inverse) {
    const QString a = R"(\weight{\mathbf{A}}^{%1})";
    const bool inverts = orthonormal || in.analysis == Analysis::Inverse;
    return texReadout(
        orthonormal ? Tr::tr("Analysis: orthonormal features") : Tr::tr("Analysis: overlapping features"),
        {activity, QString(R"(\term{analysis,w1,w2,w3,w4}{\weight{\mathbf{W}}} = %1 \mathrel{\live{%2}} %3)")
                       .arg(a.arg(inverts ? inverse : R"(\top)"), orthonormal ? "=" : "≠",
                            a.arg(inverts ? R"(\top)" : inverse))},
        1.2);
}

Readout neuronReadout(const Figure& figure, const Inputs& in, const Results& out) {
    const QPoint cell = neuronOnShow(figure, in);
    return analysisReadout(
        in, in.code().isOrthonormal(),
        QString(
            R"(\term{probe,neural image}{\output{s}} = \term{field}{\weight{\mathbf{w}}} \cdot (%1 - \live{%2}) = \output{\result[−0.00]{%3}})")
            .arg(pictureTex, fixed(out.meanGrey), fixed(out.spectrum.matrix()(cell.y(), cell.x()))),
        "-1");
}

/// "= 94.4%". A share like "> 99.99%" brings its own sign.
QString equalsShare(const Maybe<double>& share, const QString& sign = "=") {
    const QString text = percent(share);
    return QString(R"(\mathrel{\live{%1}} \output{\result{%2}})").arg(text[0].isDigit() ? sign : "", text);
}

Readout synthesisReadout(const Inputs& in, const Results& out) {
    QString quality = QString(R"(\term{error,%1}{\noise{\text{rms error} = \live{%2}}})")
                          .arg(basisId(in), fixed(out.rmsError, 3));
    if (in.view == View::Neurons)
        quality.prepend(R"(\text{energy})" + equalsShare(out.energyKept) + R"(\quad)");
    const QString terms = in.view == View::Neurons
                              ? R"(\term{neural image}{\output{s_k}} \term{feature}{\weight{\mathbf{a}_k}})"
                              : R"(\output{s_k} \weight{\mathbf{a}_k})";
    return texReadout(Tr::tr("Synthesis, strongest neurons first"),
                      {QString(R"(%1 = \live{%2} + \sum_{k \le \term{keep,neural image}{\live{%3}}} %4)")
                           .arg(rebuiltTex(in), fixed(out.meanGrey), QString::number(out.kept), terms),
                       quality},
                      1.6);
}

Readout energyReadout(const Inputs& in, const Results& out) {
    if (!out.energyKept)
        return {Tr::tr("Energy kept"), Tr::tr("undefined: no contrast"), 1.6};
    const QString lost = QString(R"(\dfrac{| %1 - %2 |^2}{| %2 - \live{%3} |^2})")
                             .arg(rebuiltTex(in), R"(\input{\mathbf{I}})", fixed(out.meanGrey));
    // The share stops at 0 where the formula goes below it.
    const QString share = equalsShare(out.energyKept, *out.energyKept == 0 ? "≤" : "=");
    return texReadout(Tr::tr("Energy kept"),
                      {"1 - " + lost + tex::term("curve " + basisId(in), "{}" + share)}, 1.6);
}

std::vector<Readout> buildReadouts(const Inputs& in) {
    QString sum = "= 0.5";
    for (int i = 0; i < in.amounts.size(); ++i)
        sum +=
            QString(
                R"(\mathbin{\live{%1}} \term{amount %2}{\output{\live{%3}}} \, \term{a%2}{\weight{\mathbf{a}_%2}})")
                .arg(in.amounts[i] < 0 ? "−" : "+", QString::number(i + 1), fixed(std::abs(in.amounts[i])));
    const QString synthesis =
        R"(%1 = 0.5 + \term{a1,a2,a3,a4}{\weight{\mathbf{A}}} \term{amount 1,amount 2,amount 3,amount 4}{\output{\mathbf{s}}})";
    const QString analysis = R"(\output{\mathbf{s}} = \term{w1,w2,w3,w4}{\weight{\mathbf{W}}} (%1 - 0.5))";
    return {texReadout(Tr::tr("Synthesis: mid grey, plus a weighted sum of features"),
                       {synthesis.arg(pictureTex), sum}, 2.5),
            analysisReadout(in, in.overlap == 0, analysis.arg(pictureTex), "+")};
}

} // namespace

std::vector<Readout> readoutsOf(const Figure& figure, const Inputs& in, const Results& out) {
    if (in.view == View::Build)
        return buildReadouts(in);
    if (in.view == View::Compare)
        return {synthesisReadout(in, out), energyReadout(in, out)};
    return {neuronReadout(figure, in, out), synthesisReadout(in, out)};
}

} // namespace hillock::images
