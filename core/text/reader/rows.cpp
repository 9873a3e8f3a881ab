#include "core/text/reader/rows.h"

#include "core/bad_input.h"
#include "core/limits.h"
#include "core/text/format.h"
#include "core/text/reader/cell.h"
#include "core/tr.h"

#include <QSet>

#include <limits>

namespace hillock::reader {
namespace {

/// A row of 0 stands for a cell on its own, which needs no address.
QString nameOfCell(const Cell& cell, int row) {
    const QString text = quoted(cell.text.left(limits::characters).simplified());
    return row == 0 ? text
                    : Tr::tr("%1 in row %2, column %3")
                          .arg(text, QString::number(row), QString::number(cell.column));
}

[[noreturn]] void refuseGap(int row, int column) {
    throw BadInput(Tr::tr("The entry in row %1, column %2 is missing.").arg(row).arg(column));
}

/// Calls `visit` with each cell in reading order, and the row to name in a message about it.
template <class Visit>
void forEachCell(const Rows& rows, Visit visit) {
    const bool alone = rows.size() == 1 && rows.front().cells.size() == 1;
    for (const Row& row : rows) {
        for (const Cell& cell : row.cells)
            visit(cell, alone ? 0 : row.number);
    }
}

/// "1,000" is 1 only among decimal commas, and "1.000" only away from them.
void checkThousands(const Rows& rows) {
    QSet<QChar> proven;
    forEachCell(rows, [&](const Cell& cell, int) { proven << provenDecimalMark(cell.text); });
    const bool commaIsDecimal = proven.contains(',') && !proven.contains('.');
    const bool pointIsDecimal = !proven.contains(',');
    forEachCell(rows, [&](const Cell& cell, int row) {
        if ((cell.text.contains(',') ? commaIsDecimal : pointIsDecimal) || !mayBeThousands(cell.text))
            return;
        // A fourth decimal is beyond doubt with either mark.
        throw BadInput(Tr::tr("%1 is ambiguous. Write %2 for thousands, or %3 for a decimal.")
                           .arg(nameOfCell(cell, row), QString(cell.text).remove(',').remove('.'),
                                proven.contains(',') ? cell.text + '0' : exact(*numberIn(cell.text))));
    });
}

/// The common width of the rows. Throws BadInput at the first gap.
int widthOf(const Rows& rows) {
    int left = std::numeric_limits<int>::max();
    int right = 0;
    forEachCell(rows, [&](const Cell& cell, int) {
        left = std::min(left, cell.column);
        right = std::max(right, cell.column);
    });
    for (const Row& row : rows) {
        int next = left;
        for (const Cell& cell : row.cells)
            next += cell.column == next ? 1 : 0;
        if (next <= right)
            refuseGap(row.number, next);
    }
    return right - left + 1;
}

} // namespace

void Row::append(const QString& text) {
    cells.push_back({text, static_cast<int>(cells.size()) + 1});
    checkEntryCount(cells.size());
}

Row& addRow(Rows& rows) {
    rows.push_back({static_cast<int>(rows.size()) + 1, {}});
    checkRowCount(rows.size());
    return rows.back();
}

void checkRowCount(std::size_t count) {
    if (count > limits::entries)
        throw BadInput(Tr::tr("There are more rows than the limit of %1.").arg(limits::entries));
}

void checkEntryCount(std::size_t count) {
    if (count > limits::entries)
        throw BadInput(Tr::tr("A row has more entries than the limit of %1.").arg(limits::entries));
}

void refuseCell(const Cell& cell, int row) {
    if (cell.text.isEmpty())
        refuseGap(row, cell.column);
    if (cell.text == "..." || cell.text == u"…")
        throw BadInput(Tr::tr("%1 stands for entries that were left out. Copy the numbers in full.")
                           .arg(nameOfCell(cell, row)));
    throw BadInput(Tr::tr("%1 is not a number.").arg(nameOfCell(cell, row)));
}

Matrix numbersOf(const Rows& rows) {
    checkRowCount(rows.size());
    std::vector<double> numbers;
    forEachCell(rows, [&](const Cell& cell, int row) {
        const std::optional<double> number = numberIn(cell.text);
        if (!number)
            refuseCell(cell, row);
        numbers.push_back(*number);
    });
    if (numbers.empty())
        return {};
    checkThousands(rows);
    const int width = widthOf(rows);
    return Eigen::Map<const Matrix>(numbers.data(), width, std::ssize(rows)).transpose();
}

} // namespace hillock::reader
