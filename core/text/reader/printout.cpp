#include "core/text/reader/printout.h"

#include "core/bad_input.h"
#include "core/text/format.h"
#include "core/text/reader/csv.h"
#include "core/text/reader/table.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace hillock::reader {
namespace {

/// The "e+03" of "1.0e+03 *". Added to each entry's text, it scales without rounding.
QString exponentOf(const QString& factor) {
    static const QRegularExpression powerOfTen(R"(^1\.?0*+([eE][-+]?\d{1,3})$)");
    const QRegularExpressionMatch match = powerOfTen.match(factor);
    if (!match.hasMatch())
        throw BadInput(Tr::tr("The common scale factor %1 is not of the form 1.0e+03.").arg(quoted(factor)));
    return match.captured(1);
}

void addBlock(Rows& rows, const Rows& block, const QString& exponent) {
    for (std::size_t i = 0; i < block.size(); ++i) {
        Row& row = i < rows.size() ? rows[i] : addRow(rows);
        for (const Cell& cell : block[i].cells)
            row.append(cell.text + exponent);
    }
}

} // namespace

std::optional<Rows> printoutRows(const QString& text) {
    static const QRegularExpression factorLine(
        R"((?m)^[ \t]*+(?|(\d\S{0,30}?) *+\*|Common scale factor is (\S++))[ \t]*+$)");
    static const QRegularExpression blockLine(
        R"((?m)^[ \t]*+Columns? (\d++)(?: (?:through|and) \d++)?:?[ \t]*+$)");
    const QRegularExpressionMatch factor = factorLine.match(text);
    const QString body = factor.hasMatch() ? text.sliced(factor.capturedEnd()) : text;
    QRegularExpressionMatchIterator headings = blockLine.globalMatch(body);
    if (!factor.hasMatch() && !headings.hasNext())
        return std::nullopt;

    QString exponent;
    if (factor.hasMatch()) {
        checkOnlyTitles(text.first(factor.capturedStart()));
        exponent = exponentOf(factor.captured(1));
    }
    Rows rows;
    if (headings.hasNext())
        checkOnlyTitles(body.first(headings.peekNext().capturedStart()));
    else
        addBlock(rows, csvRows(body, ' '), exponent);
    while (headings.hasNext()) {
        const QRegularExpressionMatch heading = headings.next();
        const qsizetype end = headings.hasNext() ? headings.peekNext().capturedStart() : body.size();
        const Rows block = csvRows(body.first(end).sliced(heading.capturedEnd()), ' ');
        const std::size_t width = rows.empty() ? 0 : rows.front().cells.size();
        if (block.empty() || heading.captured(1).toULongLong() != width + 1)
            throw BadInput(Tr::tr("Numbers are missing before or after %1. Copy every block of columns.")
                               .arg(quoted(heading.captured().trimmed())));
        addBlock(rows, block, exponent);
    }
    return rows;
}

} // namespace hillock::reader
