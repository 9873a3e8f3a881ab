#include "ui/lessons/network/view.h"

#include "ui/lessons/network/pictures.h"
#include "ui/text/formulas.h"

namespace hillock::network {
namespace {

Readout rowReadout(const Inputs& in, const Results& out, int i) {
    return {
        Tr::tr("Row %1 is neuron %1’s receptive field").arg(i + 1),
        QString("$sum_{%1} =$ %2$·{input:*x*} + b =$ %4\n$= %3$")
            .arg(i + 1)
            .arg(rowName(i), sumInNumbers(in.W.row(i), in.x, in.bias), marked(Role::Text, brief(out.sum[i]))),
        1.5};
}

Readout columnReadout(const Inputs& in, const Results& out, int j) {
    return {Tr::tr("Column %1 is input %1’s projective field").arg(j + 1),
            QString("%1 $= {weight:%2}$\n%3 %1 $= %4$")
                .arg(columnName(j), briefTuple(in.W.col(j)), inputName(j), briefTuple(out.products.col(j))),
            1.5};
}

Readout selectionReadout(const Inputs& in, const Results& out) {
    if (!out.submatrix)
        return {Tr::tr("Click a neuron, an input or a weight"),
                QString("$sum = {weight:*W*}{input:*x*} + b$\n$= %1$").arg(briefTuple(out.sum)), 1.5};
    const Block block = selection(in);
    const Matrix& part = *out.submatrix;
    if (part.rows() == 1 && part.cols() == in.W.cols() && !in.rows.isEmpty())
        return rowReadout(in, out, block.rows[0]);
    if (part.cols() == 1 && part.rows() == in.W.rows())
        return columnReadout(in, out, block.columns[0]);
    if (part.size() == 1)
        return {Tr::tr("One synapse, from input %1 to neuron %2")
                    .arg(block.columns[0] + 1)
                    .arg(block.rows[0] + 1),
                weightName(block.rows[0], block.columns[0]) + " $=$ " +
                    marked(Role::Weight, brief(part(0, 0))),
                1.5};
    QString rows = "${weight:" + briefTuple(part.row(0)) + "}$";
    if (part.rows() > 1)
        rows += "\n${weight:" + briefTuple(part.row(1)) + (part.rows() > 2 ? " …}$" : "}$");
    return {Tr::tr("A %1 × %2 sub-matrix: a smaller layer inside").arg(part.rows()).arg(part.cols()), rows,
            1.5};
}

Readout groupingReadout(const Inputs& in, const Results& out) {
    const bool byRows = in.grouping == Grouping::Rows;
    QStringList terms;
    const int count = static_cast<int>(byRows ? in.W.rows() : in.W.cols());
    for (int k = 0; k < std::min(count, 4); ++k)
        terms << (byRows ? rowName(k) + "$·{input:*x*}$" : inputName(k) + columnName(k));
    if (count > terms.size())
        terms << "…";
    return {byRows ? Tr::tr("A dot product for each row") : Tr::tr("A weighted sum of the columns"),
            QString("${weight:*W*}{input:*x*} =$ %1\n$=$ %2")
                .arg(byRows ? "$($" + terms.join("$,$ ") + "$)$" : terms.join(" $+$ "),
                     marked(Role::Output, briefTuple(out.weighted))),
            1.4};
}

std::vector<Readout> slideReadouts(const Inputs& in, const Results& out) {
    const QString direction = briefTuple(out.direction, 2);
    const Readout rank{Tr::tr("Directions that are lost"),
                       Tr::tr("inputs − rank\n$= %1 − %2 =$ %3")
                           .arg(in.x.size())
                           .arg(out.rank)
                           .arg(marked(Role::Text, QString::number(out.nullity)))};
    return {rank,
            {out.nullity > 0 ? Tr::tr("The null vector") : Tr::tr("No null vector, so input 1"),
             QString("$*d* = %1$\n${weight:*W*}*d* = %2$").arg(direction, briefTuple(out.drift)), 1.6},
            {Tr::tr("The sums, after the slide"),
             QString("${weight:*W*}({input:*x*} + t*d*) + b$\n$=$ %1")
                 .arg(marked(Role::Output, briefTuple(out.slidSum))),
             1.2}};
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    switch (in.view) {
    case View::Layer:
        figure.title = Tr::tr("A layer is a matrix");
        figure.readouts = {selectionReadout(in, out),
                           {Tr::tr("The whole layer, before noise"),
                            QString("${output:*y*} = f(k({weight:*W*}{input:*x*} + b))$\n$=$ %1")
                                .arg(marked(Role::Output, briefTuple(out.output, 2)))}};
        drawLayer(figure, in, out);
        break;
    case View::Products:
        figure.title = Tr::tr("One product, two readings");
        figure.readouts = {groupingReadout(in, out),
                           in.grouping == Grouping::Rows
                               ? rowReadout(in, out, in.rows.value(0, 1) - 1)
                               : columnReadout(in, out, in.columns.value(0, 1) - 1)};
        drawProducts(figure, in, out);
        break;
    case View::NullSpace:
        figure.title =
            out.nullity > 0 ? Tr::tr("What the layer cannot see") : Tr::tr("This layer misses nothing");
        figure.readouts = slideReadouts(in, out);
        drawSlide(figure, in, out);
        break;
    }
}

/// Adds or removes W's last row or column. New synapses are silent.
Button reshapes(const QString& label, int rows, int columns) {
    return {label,
            [=](const Values& values) {
                Matrix W = values["W"].matrix();
                W.conservativeResizeLike(Matrix::Zero(W.rows() + rows, W.cols() + columns));
                return Edit{{"W", W}};
            },
            [=](const Values& values) {
                const Range allowed{1, limits::entries};
                const Matrix& W = values["W"].matrix();
                return allowed.contains(W.rows() + rows) && allowed.contains(W.cols() + columns);
            }};
}

void controls(Controls& c) {

    c.add("slide").onlyWhen("view", {"null-space"});
    c.buttons({reshapes(Tr::tr("+ Neuron"), 1, 0), reshapes(Tr::tr("− Neuron"), -1, 0)});
    c.buttons({reshapes(Tr::tr("+ Input"), 0, 1), reshapes(Tr::tr("− Input"), 0, -1)});
    c.add("x", Role::Input);
    c.add("bias");
    c.add("nonlinearity").onlyWhen("view", {"layer", "null-space"});
    c.more(Tr::tr("Your own matrix, steepness, noise, selection"));
    c.add("W", Role::Weight);
    c.add("steepness");
    c.add("sigma", Role::Noise).onlyWhen("view", {"layer"});
    c.newDraws(Tr::tr("Run a new trial")).onlyWhen("view", {"layer"});
    c.add("grouping").onlyWhen("view", {"products"});
    c.add("null_vector").onlyWhen("view", {"null-space"});
}

} // namespace

LessonView view() {
    return {
        .id = "network",
        .draw = typed(draw),
        .controls = controls,
        .idea = Tr::tr(
            "Several neurons share the same {input:*inputs*}. Write each neuron’s {weight:*weights*} as a "
            "row, and the whole "
            "wiring is one matrix. A row is what one neuron listens to; a column is where one input goes."),
        .tries = {Tr::tr("Click a neuron, then an input. Which part of the matrix lights up?"),
                  Tr::tr("Drag a weight, and watch its wire. Which outputs change?"),
                  Tr::tr("In Rows or columns, choose 2 × 3 and regroup the products."),
                  Tr::tr("In Null space, slide the input. Then remove an input and try again.")}};
}

} // namespace hillock::network
