#include "core/text/reader/cell.h"

#include "core/limits.h"

#include <QRegularExpression>

#include <cmath>

namespace hillock::reader {
namespace {

std::optional<double> finiteNumber(const QString& text) {
    bool ok = false;
    // Unlike strtod, this ignores the locale. It reads bytes several times faster than QString does.
    const double number = text.trimmed().toUtf8().toDouble(&ok); // Untrimmed, a blank would be 0.
    return ok && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> decimalIn(QString text) {
    // A second comma, or a comma beside a point, makes two points and so no number.
    if (const auto number = finiteNumber(QString(text).replace(',', '.')))
        return number;
    // Rarer spellings: Mathematica's 1.5`20 and 1.5*^3, 2.5×10^3, and thousands as in 1,234.5.
    static const QRegularExpression precisionMark(R"((?<=[\d.])``?[\d.]*+(?=\*\^|$))");
    static const QRegularExpression powerOfTen(R"(\*\^| ?[*×] ?10\^)");
    static const QRegularExpression grouped(
        R"(^[-+]?[1-9]\d{0,2}([,.'’\x{202f}])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$)");
    if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch())
        text.remove(match.captured(1));
    return finiteNumber(text.remove(precisionMark).replace(powerOfTen, "e").replace(',', '.'));
}

} // namespace

std::optional<double> numberIn(const QString& cell) {
    if (cell.size() > limits::characters)
        return std::nullopt;
    const qsizetype slash = cell.indexOf('/');
    if (slash < 0)
        return decimalIn(cell);
    const auto above = finiteNumber(cell.first(slash));
    const auto below = finiteNumber(cell.sliced(slash + 1));
    if (!above || !below || *below == 0 || !std::isfinite(*above / *below))
        return std::nullopt;
    return *above / *below;
}

bool mayBeThousands(const QString& cell) {
    static const QRegularExpression oneGroup(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    return cell.size() <= QStringView(u"-123,456").size() && oneGroup.match(cell).hasMatch();
}

QChar provenDecimalMark(const QString& cell) {
    const qsizetype last = std::max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
    if (last < 0 || mayBeThousands(cell))
        return {};
    const bool setsOffThousands =
        cell.indexOf(cell[last]) < last && !cell.contains('`') && !cell.contains('/');
    return (cell[last] == ',') == setsOffThousands ? '.' : ',';
}

} // namespace hillock::reader
