#include "ui/lessons/basis/pictures.h"
#include "ui/math/tex.h"

namespace hillock::basis {
namespace {

constexpr auto patternTex = R"(\term{g,pattern,target}{\input{\mathbf{g}}})";
constexpr auto rebuiltTex = R"(\term{reconstruction}{\output{\hat{\mathbf{g}}}})";

/// The spectrum is a row of bars, a row of cards or a list, depending on the view.
QString spectrumTerm(const Results& out, const QString& symbol) {
    QStringList ids{"spectrum"};
    for (int place = 0; place < std::min<int>(out.kept.size(), 8); ++place)
        ids << QString("term %1").arg(place + 1) << "listed " + entryId(out.kept[place]);
    return tex::term(ids.join(','), R"(\output{)" + symbol + '}');
}

Readout analysisReadout(const Figure& figure, const Inputs& in, const Results& out) {
    // A slice has a spectrum of its own, on its two vectors alone.
    const bool slice = in.view == View::Room && out.room.isSlice;
    const QList<int>& numbers = slice ? out.room.numbers : out.kept;
    const Vector& spectrum = slice ? out.room.spectrum : out.spectrum;
    int k = numbers.contains(out.focus) ? out.focus : numbers.value(0);
    for (const int each : numbers)
        if (figure.pointedAt(entryId(each)) || figure.pointedAt(QString("b%1").arg(each + 1)))
            k = each;
    const bool transposed = in.analysis == Analysis::Transpose;
    const QString dot =
        transposed
            ? QString(R"(\term{b%1}{\weight{\mathbf{b}_{\live{%1}}}} \cdot %2 =)").arg(k + 1).arg(patternTex)
            : QString();
    const QString entry =
        numbers.isEmpty()
            ? R"(\text{)" + Tr::tr("no vector is kept") + '}'
            : QString(
                  R"(\term{%1,listed %1}{\output{s_{\live{%2}}}} = %3 \term{%1,listed %1}{\output{\result{%4}}})")
                  .arg(entryId(k), QString::number(k + 1), dot, fixed(spectrum[numbers.indexOf(k)]));
    return texReadout(
        transposed ? Tr::tr("Analysis, by the transpose") : Tr::tr("Analysis, by the inverse"),
        {spectrumTerm(out, R"(\mathbf{s})") +
             QString(R"( = \weight{\mathbf{B}}^{%1} %2)").arg(transposed ? R"(\top)" : "+", patternTex),
         entry},
        1.15);
}

QString errorTex(double error) {
    return QString(R"(| %1 - %2 | = \term{residual,terms}{\noise{\result{%3}}})")
        .arg(patternTex, rebuiltTex, error > 0 && error < 0.005 ? brief(error, 2) : fixed(error));
}

Readout synthesisReadout(const Results& out, const QString& caption, double error) {
    return texReadout(
        caption,
        {QString(R"(%1 = \sum_k %2 \weight{\mathbf{b}_k})").arg(rebuiltTex, spectrumTerm(out, "s_k")),
         errorTex(error)},
        1.1);
}

/// The sum so far, with its newest term written out.
Readout partialReadout(const Results& out) {
    const int place = out.terms - 1;
    const int last = place < 0 ? 0 : out.kept[place] + 1;
    const double s = place < 0 ? 0 : out.spectrum[place];
    const QString amount = place > 0 ? QString(s < 0 ? "… − " : "… + ") + fixed(std::abs(s)) : fixed(s);
    return texReadout(Tr::tr("The sum so far"),
                      {QString(R"(%1 = \sum_{k \le \live{%2}} \output{s_k} \weight{\mathbf{b}_k})")
                           .arg(rebuiltTex)
                           .arg(last),
                       QString(R"(= \term{term %1}{\output{\live{%2}} \, \weight{\mathbf{b}_{\live{%3}}}})")
                           .arg(QString::number(out.terms), amount, QString::number(std::max(last, 1)))});
}

Readout lengthReadout(const Results& out) {
    return texReadout(
        out.orthonormal && out.complete ? Tr::tr("The lengths agree") : Tr::tr("The two lengths"),
        {QString(R"(| %1 | = \live{%2})").arg(patternTex, fixed(out.length)),
         QString(R"(| %1 | = \live{%2})").arg(spectrumTerm(out, R"(\mathbf{s})"), fixed(out.spectrumLength))},
        0.8);
}

} // namespace

std::vector<Readout> readoutsOf(const Figure& figure, const Inputs& in, const Results& out) {
    if (in.view == View::Terms)
        return {partialReadout(out), texReadout(Tr::tr("Its error"), {errorTex(out.partialError)}),
                lengthReadout(out)};
    const bool slice = in.view == View::Room && out.room.isSlice;
    return {analysisReadout(figure, in, out),
            slice ? synthesisReadout(out, Tr::tr("Synthesis, in this room"), out.room.error)
                  : synthesisReadout(out, Tr::tr("Synthesis, and its error"), out.error),
            lengthReadout(out)};
}

} // namespace hillock::basis
