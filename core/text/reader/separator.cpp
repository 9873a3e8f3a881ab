#include "core/text/reader/separator.h"

#include "core/bad_input.h"
#include "core/limits.h"
#include "core/text/format.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace hillock::reader {
namespace {

/// The lines that show the separator: those of numbers alone, since a title may hold any punctuation.
/// Quoted cells are emptied for the same reason.
QString linesOfNumbers(const QString& text) {
    static const QRegularExpression quotedCell(R"("[^"]*+")");
    static const QRegularExpression numbersAlone(
        R"((?m)^(?=[^\d"\n]*+[\d"])(?:[^\p{L}\n]++|(?<=[\d.])[eE])++$)");
    constexpr int enough = 2 * limits::entries * limits::entries;
    const QString start = text.left(enough).replace(quotedCell, "\"\"");
    QStringList lines;
    for (const QRegularExpressionMatch& match : numbersAlone.globalMatch(start))
        lines << match.captured();
    return lines.isEmpty() ? start : lines.join('\n');
}

void refuseIfFound(const QString& text, const QRegularExpression& doubtful) {
    if (const QRegularExpressionMatch match = doubtful.match(text); match.hasMatch())
        throw BadInput(Tr::tr("%1 is ambiguous: it could be one number or two. Write decimals with a point, "
                              "thousands with no mark, and a comma and a space between entries.")
                           .arg(quoted(match.captured())));
}

/// "1,5" above "2" or "2,5" is no vector when cut at the commas, unless a header such as "x,y" is cut too.
bool isColumnOfDecimalCommas(const QString& text, const QString& lines) {
    static const QRegularExpression otherLine(
        R"((?m)^(?![ \t]*+[-+]?\d++(?:,\d++)?(?:[eE][-+]?\d++)?[ \t]*+$))");
    // Two labels with a comma between, but not a sentence such as "Rates, in hertz".
    static const QRegularExpression header(R"((?m)^[^,\n]*+,"?\p{L}(?!\p{L}*+ )|^\w++, \p{L}\w*+$)");
    return lines.contains('\n') && !lines.contains(otherLine) && !text.contains(header);
}

} // namespace

void checkNotSplit(const QString& text, char separator) {
    static const QRegularExpression atComma(R"((?<![\d.])\d++,0\d++)");
    static const QRegularExpression atSpace(R"((?<![\d.,])(?:\d++ 0\d\d(?!\d)|\d++\x{202f}\d++))");
    refuseIfFound(text, separator == ',' ? atComma : atSpace);
}

char separatorOf(const QString& text, Shape shape) {
    static const QRegularExpression innerTab(R"([^\s,] *+\t[ \t]*+\S)");
    static const QRegularExpression innerSpace(R"([^\s,] ++[^\s,])");
    static const QRegularExpression spacedComma(R"(,[ \t]++\S)");
    static const QRegularExpression decimalComma(R"((?<!\S)[-+]?\d++,\d++(?=,?(?!\S)))");
    const QString lines = linesOfNumbers(text);
    for (const char separator : {';', '|'}) {
        if (lines.contains(separator))
            return separator;
    }
    if (shape == Shape::Number || lines.contains(innerTab) ||
        (shape == Shape::List && isColumnOfDecimalCommas(text, lines)))
        return '\t';
    if (lines.contains(spacedComma))
        refuseIfFound(lines, decimalComma); // "0,5, 2"
    const bool spaced = lines.contains(innerSpace) && !lines.contains(spacedComma);
    if (!spaced && lines.contains(',')) {
        checkNotSplit(lines, ',');
        return ',';
    }
    checkNotSplit(lines, ' ');
    return spaced ? ' ' : '\t';
}

} // namespace hillock::reader
