#include "core/text/reader/table.h"

#include "core/bad_input.h"
#include "core/limits.h"
#include "core/text/format.h"
#include "core/text/reader/cell.h"
#include "core/text/reader/csv.h"
#include "core/text/reader/headings.h"
#include "core/text/reader/separator.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace hillock::reader {
namespace {

Rows rowsBelowHeadings(const QString& text, char separator) {
    Rows rows = csvRows(separator == ' ' ? QString(text).replace('\t', ' ') : text, separator);
    const auto data = std::ranges::find_if_not(rows, [&](const Row& row) {
        return separator == ' ' ? isTitle(row, rows.back().cells.size()) : isHeader(row);
    });
    if (data != rows.end()) // Words alone stay, to be refused by name.
        rows.erase(rows.begin(), data);
    return rows;
}

/// "1 2; 3 4" is MATLAB's notation without its brackets: each cell between semicolons is a whole row.
std::optional<Rows> cellsAsRows(const Rows& rows) {
    static const QRegularExpression betweenEntries(R"( *+, *+| ++)");
    Rows cut;
    const Cell* decimal = nullptr;
    for (const Row& line : rows) {
        for (const Cell& cell : line.cells) {
            if ((rows.size() > 1 && line.cells.size() > 1) ||
                cell.text.size() > limits::entries * limits::characters)
                return std::nullopt;
            Row& row = addRow(cut);
            for (const QString& entry : cell.text.split(betweenEntries))
                row.append(entry);
            if (row.cells.size() == 1)
                return std::nullopt;
            if (numberIn(cell.text))
                decimal = &cell;
        }
    }
    if (decimal)
        throw BadInput(
            Tr::tr("%1 is ambiguous: it could be one number or a row of two. Write decimals with a "
                   "point, or put the matrix in square brackets.")
                .arg(quoted(decimal->text)));
    return cut;
}

} // namespace

Rows tableRows(const QString& text, Shape shape) {
    // Excel's first line "sep=;", and the "x = " before a single line.
    static const QRegularExpression declaration(R"re(\A\s*+"?sep=([\t -~])"?[,;\t ]*+(?=\n|\z))re",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression assignment(R"(\A\s*+\w++ *+= *+(?=\S.*+\s*+\z))");
    if (const QRegularExpressionMatch declared = declaration.match(text); declared.hasMatch())
        return rowsBelowHeadings(text.sliced(declared.capturedEnd()),
                                 declared.captured(1).front().toLatin1());
    const QString table = text.sliced(std::max<qsizetype>(0, assignment.match(text).capturedEnd()));
    const char separator = separatorOf(table, shape);
    const Rows rows = rowsBelowHeadings(table, separator);
    return separator == ';' && shape == Shape::Table ? cellsAsRows(rows).value_or(rows) : rows;
}

} // namespace hillock::reader
