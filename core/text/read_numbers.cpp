#include "core/text/read_numbers.h"

#include "core/bad_input.h"
#include "core/limits.h"
#include "core/text/reader/brackets.h"
#include "core/text/reader/cell.h"
#include "core/text/reader/table.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace hillock {
namespace {

using namespace reader;

/// Removes what never changes the numbers. Lines keep their places, so that messages can count them.
QString withoutTypography(const QString& text) {
    // A comment line, a Markdown fence, Mathematica's line continuation, or an invisible character.
    static const QRegularExpression unseen(
        R"((?m)^[ \t]*+[#%]++[ \t].*+|^```\w*+$|\\\n|[\x{feff}\x{200b}-\x{200f}])");
    static const QRegularExpression beforeThousands(R"((?<=\d)[\x{a0}\x{2009}](?=\d{3}(?!\d)))");
    static const QRegularExpression otherSpace(
        R"([\x{a0}\x{2000}-\x{200a}\x{3000}]|(?<!\d)\x{202f}|\x{202f}(?!\d{3}(?!\d)))");
    static const QRegularExpression spacedFraction(R"((?<=\d) ++/ *+)");
    static const QRegularExpression numPyScalar(R"(np\.(?:float|u?int)\d\d?\(([^()]{1,40})\))");
    return text
        .split("\r\n") // Replacing would take quadratic time.
        .join('\n')
        .replace('\r', '\n')
        .replace(u'−', '-')
        .replace(u'–', '-')
        .remove(unseen)
        .replace(beforeThousands, thousandsSpace)
        .replace(otherSpace, " ")
        .replace(spacedFraction, "/")
        .replace(numPyScalar, "\\1");
}

Matrix numbersIn(const QString& given, Shape shape) {
    constexpr int mostMegabytes = 8; // Over 100 characters for each entry of the largest matrix.
    if (given.size() > mostMegabytes << 20)
        throw BadInput(Tr::tr("The text is over the limit of %1 MB, and of %2 × %2 numbers.")
                           .arg(mostMegabytes)
                           .arg(limits::entries));
    const QString text = withoutTypography(given);
    if (const std::optional<Rows> rows = bracketRows(text, shape))
        return numbersOf(*rows);
    return numbersOf(tableRows(text, shape));
}

} // namespace

double readNumber(const QString& text) {
    const Matrix numbers = numbersIn(text, Shape::Number);
    if (numbers.size() == 0)
        throw BadInput(Tr::tr("There is no number."));
    if (numbers.size() > 1)
        throw BadInput(Tr::tr("There are %1 numbers where one is needed.").arg(numbers.size()));
    return numbers(0, 0);
}

Vector readVector(const QString& text) {
    const Matrix numbers = numbersIn(text, Shape::List);
    if (numbers.rows() > 1 && numbers.cols() > 1)
        throw BadInput(Tr::tr("There are %1 rows and %2 columns where one row or one column is needed.")
                           .arg(numbers.rows())
                           .arg(numbers.cols()));
    return numbers.reshaped();
}

Matrix readMatrix(const QString& text) {
    return numbersIn(text, Shape::Table);
}

} // namespace hillock
