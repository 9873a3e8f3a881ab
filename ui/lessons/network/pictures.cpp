#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

Edit selectAlone(const QList<int>& rows, const QList<int>& columns, const Inputs& in) {
    const bool already = rows == in.rows && columns == in.columns;
    return {{"rows", already ? QList<int>() : rows}, {"columns", already ? QList<int>() : columns}};
}

} // namespace

Table::Table(const QRectF& room, Eigen::Index rowCount, Eigen::Index columnCount, QSizeF largest)
    : box(rectAround(room.center(),
                     room.size().boundedTo({largest.width() * columnCount, largest.height() * rowCount}))),
      rows(rowCount),
      columns(columnCount) {}

QRectF Table::cell(int i, int j) const {
    return {box.topLeft() + QPointF(j * cellSize().width(), i * cellSize().height()), cellSize()};
}

int Table::rowAt(double y) const {
    return static_cast<int>(std::clamp((y - box.top()) / cellSize().height(), 0.0, rows - 1.0));
}

int Table::columnAt(double x) const {
    return static_cast<int>(std::clamp((x - box.left()) / cellSize().width(), 0.0, columns - 1.0));
}

std::vector<std::pair<int, int>> runsOf(const QList<int>& rising) {
    std::vector<std::pair<int, int>> runs;
    for (const int number : rising) {
        if (!runs.empty() && runs.back().second == number - 1)
            runs.back().second = number;
        else
            runs.emplace_back(number, number);
    }
    return runs;
}

Edit selectRow(const Inputs& in, int i) {
    return selectAlone({i + 1}, {}, in);
}

Edit selectColumn(const Inputs& in, int j) {
    return selectAlone({}, {j + 1}, in);
}

Range shadesFor(const Matrix& values) {
    const double count = static_cast<double>((values.array() != 0).count());
    if (count == 0)
        return {-1, 1};
    const double typical = values.cwiseAbs().sum() / count;
    return symmetricRange(std::min(values.cwiseAbs().maxCoeff(), 2.5 * typical), 1e-100);
}

Range rangeFor(const Eigen::Ref<const Matrix>& values, double least) {
    return roundRange({std::min(0.0, values.minCoeff()), std::max(least, values.maxCoeff())});
}

} // namespace hillock::network
