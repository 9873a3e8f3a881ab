#include "ui/lessons/inhibition/pictures.h"
#include "ui/math/tex.h"

namespace hillock::inhibition {
namespace {

/// Brackets a number below 0, since it follows a minus sign.
QString subtracted(double value) {
    const QString number = fixed(value);
    return number.startsWith(u'−') ? '(' + number + ')' : number;
}

/// What K multiplies.
QString inhibitor(const Inputs& in) {
    return in.wiring == Wiring::Feedback ? R"(\output{\mathbf{y}})" : R"(\input{\mathbf{e}})";
}

Readout weightsReadout(const Inputs& in) {
    return texReadout(Tr::tr("Inhibition from $d$ places away"),
                      {R"(\term{field}{\weight{K_{ij}}} = \weight{a} \exp(-d / \weight{\lambda}))",
                       QString(R"(= \weight{\live{%1}} \exp(-d / \weight{\live[0.0]{%2}}))")
                           .arg(brief(in.strength), brief(in.spread))});
}

Readout responseReadout(const Inputs& in, const Results& out) {
    const QString rule =
        QString(R"(\term{response}{\output{\mathbf{y}}} = \term{light,strip}{\input{\mathbf{e}}})"
                R"( - \term{field}{\weight{\mathbf{K}} %1})")
            .arg(inhibitor(in));
    if (!out.settled)
        return texReadout(Tr::tr("It never settles"),
                          {rule, QString(R"(\output{\result{%1}})").arg(Tr::tr("undefined"))}, 1.1);
    return texReadout(Tr::tr("Receptor %1: light − inhibition").arg(out.receptor + 1),
                      {rule, QString(R"(\input{\live{%1}} - \term{field}{\weight{\live{%2}}})"
                                     R"( = \term{chosen}{\output{\result{%3}}})")
                                 .arg(fixed(in.light[out.receptor]), subtracted(out.settled->inhibition),
                                      fixed(out.settled->activity))},
                      1.1);
}

Readout gainReadout(const Results& out) {
    return texReadout(
        Tr::tr("Even light is scaled by"),
        {QString(R"(\output{y} / \input{e} = \term{even}{\noise{\result{%1}}})").arg(fixed(out.evenGain, 3))},
        0.75);
}

Readout changeReadout(const Inputs& in, const Results& out) {
    const QString numbers =
        out.now ? QString(R"(\input{\live{%1}} - \weight{\live{%2}} - \term{t}{\output{\live{%3}}})"
                          R"( = \term{trace}{\result{%4}})")
                      .arg(fixed(in.light[out.receptor]), subtracted(out.now->inhibition),
                           subtracted(out.now->activity), fixed(out.now->change))
                : QString(R"(\result{%1})").arg(Tr::tr("undefined"));
    return texReadout(
        Tr::tr("How fast receptor %1 changes").arg(out.receptor + 1),
        {QString(R"(\term{trace}{d\output{\mathbf{y}} / dt} = \input{\mathbf{e}} - \weight{\mathbf{K}} %1)"
                 R"( - \term{state}{\output{\mathbf{y}}})")
             .arg(inhibitor(in)),
         numbers},
        1.1);
}

Readout stabilityReadout(const Inputs& in, const Results& out) {
    const QString verdict = in.wiring != Wiring::Feedback ? Tr::tr("no loop, so it settles")
                            : out.stable                  ? Tr::tr("positive, so it settles")
                                                          : Tr::tr("so it never settles");
    return texReadout(
        Tr::tr("The least eigenvalue"),
        {QString(
             R"(\min \operatorname{eig}(\mathbf{I} + \weight{\mathbf{K}}) = \term{eigenvalues}{\weight{\result{%1}}})")
             .arg(fixed(out.leastEigenvalue, 3)),
         QString(R"(\quiet{\live{%1}})").arg(verdict)});
}

/// For the pixel that is pointed at, or else the one that answers most along the marked row.
Readout pixelReadout(const Figure& figure, const Results& out) {
    const Matrix& filtered = out.filtered.matrix();
    int row = out.sliceRow;
    int column = 0;
    filtered.row(row).maxCoeff(&column);
    for (const char* grid : {"picture", "filtered"}) {
        if (const auto spot = figure.pointedAt(grid); spot && spot->index < filtered.size()) {
            row = spot->index / filtered.cols();
            column = spot->index % filtered.cols();
        }
    }
    return texReadout(Tr::tr("The neuron in row %1, column %2").arg(row + 1).arg(column + 1),
                      {QString(R"(\displaystyle \term{filtered,response-slice}{\output{y}} = \sum_i )"
                               R"(\term{weights}{\weight{w_i}} \, \term{picture,light-slice}{\input{e_i}})"
                               R"( = \output{\result{%1}})")
                           .arg(fixed(filtered(row, column)))});
}

Readout weightSumReadout(const Results& out) {
    return texReadout(out.weightSum == 0 ? Tr::tr("Even light gives nothing")
                                         : Tr::tr("Even light still shows"),
                      {QString(R"(\displaystyle \sum_i \term{weights}{\weight{w_i}} = \weight{\result{%1}})")
                           .arg(fixed(out.weightSum))});
}

} // namespace

std::vector<Readout> readouts(const Figure& figure, const Inputs& in, const Results& out) {
    if (in.view == View::Bands)
        return {weightsReadout(in), responseReadout(in, out), gainReadout(out)};
    if (in.view == View::Settling)
        return {changeReadout(in, out), stabilityReadout(in, out)};
    return {pixelReadout(figure, out), weightSumReadout(out)};
}

} // namespace hillock::inhibition
