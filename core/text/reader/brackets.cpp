#include "core/text/reader/brackets.h"

#include "core/bad_input.h"
#include "core/text/format.h"
#include "core/text/reader/csv.h"
#include "core/text/reader/headings.h"
#include "core/text/reader/lists.h"
#include "core/text/reader/separator.h"
#include "core/text/reader/table.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace hillock::reader {
namespace {

/// NumPy wraps a long vector over lines, which in MATLAB would be rows. Wrapped lines are full, but for the
/// last.
bool isWrappedVector(const QString& list) {
    constexpr int fullLine = 50;
    const QString first = list.left(list.indexOf('\n'));
    const QString inside = list.left(list.indexOf(']')).trimmed();
    const QString last = inside.sliced(inside.lastIndexOf('\n') + 1);
    return first.size() >= fullLine || last.simplified().count(' ') < first.mid(1).simplified().count(' ');
}

/// Throws BadInput unless the lines above the numbers are blank or titles.
void checkBeginning(const QString& beginning) {
    for (const Row& row : csvRows(beginning, ' '))
        if (!isTitle(row, 0))
            throw BadInput(
                Tr::tr("Line %1 is neither a title nor part of the numbers below it.").arg(row.number));
}

/// Throws BadInput unless what follows the numbers leaves them as they are.
void checkEnding(const QString& ending) {
    // NumPy's ", dtype=float)", then "// MatrixForm", a semicolon and a comment.
    static const QRegularExpression harmless(
        R"(\A(?:[\s,]*+(?:dtype *+= *+[\w.'"]++|shape=\([\d, ]*+\))){0,2}[\s,]*+[)\]]?)"
        R"(\s*+(?:// *+(?:MatrixForm|TableForm|N)\s*+){0,2}[,;]?\s*+(?:[#%] .*+\s*+)?\z)");
    if (!ending.contains(harmless))
        throw BadInput(
            Tr::tr("%1 after the closing bracket cannot be read.").arg(quoted(ending.simplified())));
}

} // namespace

std::optional<Rows> bracketRows(const QString& text, Shape shape) {
    // Before the first bracket may come a prompt such as "Out[3]=", then "W =", then "np.array(".
    static const QRegularExpression opening(
        R"((?m)^[ \t]*+(?:>>>? *+|(?:In|Out) ?\[\d++\](?://\w++)?[:=]++ *+)?(?:[\p{L}\w.]++ *+(?::?=|<-) *+)?)"
        R"((?:(?:\w++\.)?(?:array|asarray|matrix|tensor)\(\s*+|MatrixForm\[\s*+)?(?=[\[{(]))");
    static const QRegularExpression lineOfNumbers(R"(\n[ \t",;|]*+[-+]?\.?\d)");
    static const QRegularExpression tuple(R"(\A\(([^\[\]{}()\n]*+)\)\s*+\z)");
    const QRegularExpressionMatch start = opening.match(text);
    if (!start.hasMatch())
        return std::nullopt;
    const QString list = text.sliced(start.capturedEnd());
    // Brackets above a table, as in "(mV)", belong to its header.
    const qsizetype end = std::max({list.lastIndexOf(']'), list.lastIndexOf('}'), list.lastIndexOf(')')});
    if (end >= 0 && list.sliced(end).contains(lineOfNumbers))
        return std::nullopt;
    checkBeginning(text.first(start.capturedStart()));
    // A point is written (1, 2) or (1,5; 2), just as a list without brackets is.
    if (const QRegularExpressionMatch point = tuple.match(list); point.hasMatch())
        return tableRows(point.captured(1), shape == Shape::Number ? Shape::List : shape);

    const Lists lists = scanLists(list, shape != Shape::List || !isWrappedVector(list));
    checkEnding(lists.rest.toString());
    if (!list.contains('"'))
        checkNotSplit(list, ',');
    return lists.rows;
}

} // namespace hillock::reader
