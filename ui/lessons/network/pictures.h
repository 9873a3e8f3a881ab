#pragma once

#include "core/lessons/network/network.h"
#include "ui/lessons/lesson_view.h"

// The parts of the network's three views.
namespace hillock::network {

/// Where the rows and columns of a matrix lie on the page. All count from 0.
struct Table {
    QRectF box;
    int rows = 1;
    int columns = 1;

    /// In the middle of `room`, with cells no larger than `largest`.
    Table(const QRectF& room, Eigen::Index rowCount, Eigen::Index columnCount, QSizeF largest);

    QSizeF cellSize() const { return {box.width() / columns, box.height() / rows}; }
    QRectF cell(int i, int j) const;
    QRectF row(int i) const { return cell(i, 0) | cell(i, columns - 1); }
    QRectF column(int j) const { return cell(0, j) | cell(rows - 1, j); }
    /// The nearest, for a place outside the table.
    int rowAt(double y) const;
    int columnAt(double x) const;
};

/// Rising numbers as runs of neighbours: the first and last of each.
std::vector<std::pair<int, int>> runsOf(const QList<int>& rising);

/// Selects that row or column alone, or nothing if it already is.
Edit selectRow(const Inputs& in, int i);
Edit selectColumn(const Inputs& in, int j);

/// Inputs, wires and neurons, with each neuron level with its row of `table`.
void drawWiring(Figure& figure, const QRectF& box, const Table& table, const Inputs& in, const Results& out);
/// W as numbers to drag or, if they do not fit, as a heat map to paint.
void drawWeights(Figure& figure, const Table& table, const Inputs& in);
void drawLayer(Figure& figure, const Inputs& in, const Results& out);
void drawProducts(Figure& figure, const Inputs& in, const Results& out);
/// The plane of two neurons' sums, in which W x is one arrow.
void drawPlane(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
void drawSlide(Figure& figure, const Inputs& in, const Results& out);

/// The formulas under whichever view is on show.
std::vector<Readout> readoutsOf(const Inputs& in, const Results& out);

/// A round range that holds 0 and all the values.
Range rangeFor(const Eigen::Ref<const Matrix>& values, double least = 1);

/// The range of a heat map. A few outliers may pass it, so that they do not leave all the rest pale.
Range shadesFor(const Matrix& values);

/// Three digits, for a cell.
inline QString cellText(double value) {
    const double size = std::abs(value);
    return size >= 1e4 || (size < 1e-3 && size > 0) ? scientific(value, 2) : brief(value, 3);
}
inline QString inputName(int j) {
    return QString("{input:$x_{%1}$}").arg(j + 1);
}
inline QString outputName(int i) {
    return QString("{output:$y_{%1}$}").arg(i + 1);
}
inline QString weightName(int i, int j) {
    return QString("{weight:$W_{%1,%2}$}").arg(i + 1).arg(j + 1);
}
inline QString rowName(int i) {
    return QString("{weight:$*w*_{%1}$}").arg(i + 1);
}
inline QString columnName(int j) {
    return QString("{weight:$*c*_{%1}$}").arg(j + 1);
}
inline QString cellId(int i, int j) {
    return QString("W %1 %2").arg(i + 1).arg(j + 1);
}
inline QString wireId(int i, int j) {
    return "wire " + cellId(i, j);
}

} // namespace hillock::network
