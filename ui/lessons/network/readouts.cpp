#include "ui/lessons/network/pictures.h"
#include "ui/math/tex.h"

namespace hillock::network {
namespace {

/// Any more entries make a column too small to read.
constexpr int tallestColumn = 3;
constexpr int mostTerms = 4;

/// The pattern with each number from 1 to `count` in it. No picture has separate marks for more than 12.
QString idsOf(const QString& pattern, Eigen::Index count) {
    QStringList ids;
    for (int k = 1; k <= std::min<int>(count, 12); ++k)
        ids << QString(pattern).replace("%1", QString::number(k));
    return ids.join(',');
}

/// Dragging gives tenths, but typed numbers may need more.
int decimalsFor(const Matrix& values) {
    return (10 * values).isApprox((10 * values).array().round().matrix()) ? 1 : 2;
}

QString stacked(const QStringList& entries) {
    return R"(\begin{bmatrix})" + entries.join(R"(\\)") + R"(\end{bmatrix})";
}

/// As a column if it fits, and then each entry is tied to `ids`, with %1 for its number and %0 for its index.
QString vectorTex(const Vector& v, const QString& ids, int decimals = 2) {
    const auto idsAt = [&](int i) {
        return QString(ids).replace("%0", QString::number(i)).replace("%1", QString::number(i + 1));
    };
    if (v.size() > tallestColumn)
        return tex::tuple(v, decimals);
    QStringList entries;
    for (int i = 0; i < v.size(); ++i)
        entries << tex::term(idsAt(i), tex::live(fixed(v[i], decimals)));
    return stacked(entries);
}

/// A column stands beside its formula, and a longer vector under it.
QStringList equalsVector(const QString& formula, const Vector& v, const QString& ids) {
    const QString value = R"(= \output{)" + vectorTex(v, ids) + '}';
    return v.size() > tallestColumn ? QStringList{formula, value} : QStringList{formula + value};
}

QString weightsTex(const Inputs& in) {
    QStringList ids{"W,products"};
    for (int i = 1; in.W.size() <= 100 && i <= in.W.rows(); ++i)
        ids << idsOf(QString("W %1 ").arg(i) + "%1", in.W.cols());
    return tex::term(ids.join(','), R"(\weight{\mathbf{W}})");
}

QString inputsTex(const Inputs& in) {
    const bool drawn = in.view != View::Products;
    return tex::term(drawn ? "x," + idsOf("x%1", in.x.size()) : QString(), R"(\input{\mathbf{x}})");
}

QString rowTex(const Inputs& in, int i) {
    const QString row = QString::number(i + 1);
    return tex::term("row " + row + ",coordinate " + row + ',' + idsOf("W " + row + " %1", in.W.cols()),
                     R"(\weight{\mathbf{w}_{)" + tex::live(row) + "}}");
}

Readout rowReadout(const Inputs& in, const Results& out, int i) {
    const QString row = QString::number(i + 1);
    const QString productIds = "W " + row + " %1,wire W " + row + " %1,product " + row + " %1";
    return texReadout(
        Tr::tr("Row %1 is neuron %1’s receptive field").arg(row),
        {QString(
             R"(\term{neuron %1,row %1}{\text{sum}_{\live{%1}}} = %2 \cdot %3 + b = \term{neuron %1,row %1}{\result{%4}})")
             .arg(row, rowTex(in, i), inputsTex(in), fixed(out.sum[i])),
         "= " + tex::sum(in.W.row(i), in.x, productIds) + tex::plus(in.bias)},
        1.5);
}

Readout columnReadout(const Inputs& in, const Results& out, int j) {
    const QString column = QString::number(j + 1);
    const QString symbols =
        QString(
            R"(\term{x%1,step %1}{\input{x_{\live{%1}}}} \, \term{column %1,c%1}{\weight{\mathbf{c}_{\live{%1}}}})")
            .arg(column);
    const QString factors =
        QString(R"(= \term{x%1}{\input{\live{%2}}} \, \weight{%3})")
            .arg(column, fixed(in.x[j], decimalsFor(in.x)),
                 vectorTex(in.W.col(j), "W %1 " + column + ",wire W %1 " + column, decimalsFor(in.W.col(j))));
    const QString products = "= " + vectorTex(out.products.col(j), "product %1 " + column);
    return texReadout(Tr::tr("Column %1 is input %1’s projective field").arg(column),
                      in.W.rows() > tallestColumn ? QStringList{symbols + factors, products}
                                                  : QStringList{symbols + factors + products},
                      1.5);
}

/// Its top left corner, if it is large.
QString blockTex(const Matrix& part, const Block& block) {
    const int rows = part.rows() > tallestColumn ? tallestColumn - 1 : part.rows();
    const int decimals = decimalsFor(part);
    QStringList lines;
    for (int i = 0; i < rows; ++i) {
        QStringList cells;
        for (int j = 0; j < std::min<int>(part.cols(), mostTerms); ++j)
            cells << tex::term(cellId(block.rows[i], block.columns[j]),
                               tex::live(fixed(part(i, j), decimals)));
        lines << cells.join('&') + (part.cols() > mostTerms ? R"(&\cdots)" : "");
    }
    if (rows < part.rows())
        lines << R"(\cdots)";
    return R"(\weight{)" + stacked(lines) + '}';
}

Readout selectionReadout(const Inputs& in, const Results& out) {
    if (!out.submatrix)
        return texReadout(
            Tr::tr("Click a neuron, an input or a weight"),
            equalsVector(R"(\text{sum} = )" + weightsTex(in) + inputsTex(in) + " + b", out.sum, "neuron %1"));
    const Block block = selection(in);
    const Matrix& part = *out.submatrix;
    const int i = block.rows[0];
    const int j = block.columns[0];
    if (part.rows() == 1 && part.cols() == in.W.cols() && !in.rows.isEmpty())
        return rowReadout(in, out, i);
    if (part.cols() == 1 && part.rows() == in.W.rows())
        return columnReadout(in, out, j);
    if (part.size() == 1)
        return texReadout(Tr::tr("One synapse, from input %1 to neuron %2").arg(j + 1).arg(i + 1),
                          {tex::term(cellId(i, j) + ',' + wireId(i, j),
                                     QString(R"(\weight{W_{\live{%1,%2}} = \result{%3}})")
                                         .arg(i + 1)
                                         .arg(j + 1)
                                         .arg(brief(part(0, 0))))},
                          1.5);
    return texReadout(
        Tr::tr("A %1 × %2 sub-matrix: a smaller layer inside").arg(part.rows()).arg(part.cols()),
        {blockTex(part, block)}, 1.5);
}

std::vector<Readout> layerReadouts(const Inputs& in, const Results& out) {
    const QString layer =
        QString(R"(\term{output}{\output{\mathbf{y}}} = f(k(%1%2 + b)))").arg(weightsTex(in), inputsTex(in));
    return {selectionReadout(in, out), texReadout(Tr::tr("The whole layer, before noise"),
                                                  equalsVector(layer, out.output, "output#%0"), 1.1)};
}

QString productTex(const Inputs& in) {
    return tex::term("totals," + idsOf("total %1", in.W.rows()), R"(\weight{\mathbf{W}}\input{\mathbf{x}})") +
           " = ";
}

std::vector<Readout> byRowsReadouts(const Inputs& in, const Results& out) {
    QStringList dots;
    for (int i = 0; i < std::min<int>(in.W.rows(), tallestColumn); ++i)
        dots << rowTex(in, i) + R"(\cdot\input{\mathbf{x}})";
    const QString all =
        in.W.rows() > tallestColumn ? '(' + dots.first(2).join(", ") + R"(, \ldots))" : stacked(dots);
    return {texReadout(Tr::tr("A dot product for each row"),
                       equalsVector(productTex(in) + all, out.weighted, "total %1,totals#%0")),
            rowReadout(in, out, in.rows.value(0, 1) - 1)};
}

std::vector<Readout> byColumnsReadouts(const Inputs& in, const Results& out) {
    const QString caption = Tr::tr("A weighted sum of the columns");
    if (in.W.rows() > tallestColumn || in.W.cols() > mostTerms)
        return {
            texReadout(caption,
                       equalsVector(productTex(in) +
                                        R"(\sum_j \input{x_j} \term{path,products}{\weight{\mathbf{c}_j}})",
                                    out.weighted, "total %1,totals#%0"),
                       1.2),
            columnReadout(in, out, in.columns.value(0, 1) - 1)};
    QString sum;
    for (int j = 0; j < in.W.cols(); ++j)
        sum +=
            QString(R"(%1 \term{column %2,step %2,c%2}{\input{\live{%3}} \weight{%4}})")
                .arg(j == 0 ? QString() : R"(\mathbin{)" + tex::live(in.x[j] < 0 ? "−" : "+") + '}',
                     QString::number(j + 1), fixed(j == 0 ? in.x[j] : std::abs(in.x[j]), decimalsFor(in.x)),
                     vectorTex(in.W.col(j), {}, decimalsFor(in.W)));
    return {texReadout(caption, equalsVector(productTex(in) + sum, out.weighted, "total %1"))};
}

std::vector<Readout> slideReadouts(const Inputs& in, const Results& out) {
    return {
        texReadout(Tr::tr("Directions lost"),
                   {R"(\text{inputs} - \text{rank})", QString(R"(= \live{%1} - \live{%2} = \result{%3})")
                                                          .arg(in.x.size())
                                                          .arg(out.rank)
                                                          .arg(out.nullity)}),
        texReadout(out.nullity > 0 ? Tr::tr("The null vector") : Tr::tr("No null vector, so input 1"),
                   {R"(\term{inputs}{\mathbf{d}} = )" + tex::tuple(out.direction),
                    R"(\term{sums}{\weight{\mathbf{W}}\mathbf{d}} = )" + tex::tuple(out.drift)},
                   2),
        texReadout(
            Tr::tr("The sums, after the slide"),
            equalsVector(
                R"(\weight{\mathbf{W}}(\term{slid_x before}{\input{\mathbf{x}}} + \term{slide,slide over sums}{t}\,\mathbf{d}) + b)",
                out.slidSum, "sums#%0"),
            1.7)};
}

} // namespace

std::vector<Readout> readoutsOf(const Inputs& in, const Results& out) {
    if (in.view == View::Products)
        return in.grouping == Grouping::Rows ? byRowsReadouts(in, out) : byColumnsReadouts(in, out);
    return in.view == View::Layer ? layerReadouts(in, out) : slideReadouts(in, out);
}

} // namespace hillock::network
