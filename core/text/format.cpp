#include "core/text/format.h"

#include "core/tr.h"

#include <QLocale>
#include <QStringList>

#include <cmath>

namespace hillock {
namespace {

constexpr double longestInFull = 1e7;

/// Turns "-1.5e+07" into "−1.5e7", and "-0.00" into "0.00".
QString tidied(QString text) {
    if (text.startsWith('-') && text.toDouble() == 0)
        text.remove(0, 1);
    if (text.contains('e'))
        text.replace("e+", "e").replace("e0", "e").replace("e-0", "e-");
    return text.replace('-', u'−');
}

} // namespace

QString fixed(double value, int decimals) {
    return std::abs(value) < longestInFull ? tidied(QString::number(value, 'f', decimals)) : brief(value, 3);
}

QString fixed(const Maybe<double>& value, int decimals) {
    return value ? fixed(*value, decimals) : Tr::tr("undefined");
}

QString brief(double value, int digits) {
    if (std::abs(value) >= std::pow(10, digits) - 0.5 && std::abs(value) <= longestInFull)
        return tidied(QString::number(value, 'f', 0));
    return tidied(QString::number(value, 'g', digits));
}

QString scientific(double value, int digits) {
    const QStringList parts = QString::number(value, 'e', digits - 1).split('e');
    return brief(parts[0].toDouble(), digits) + 'e' + brief(parts.value(1).toInt());
}

QString withSign(double value, int digits) {
    return (value > 0 ? "+" : "") + brief(value, digits);
}

QString exact(double value) {
    const bool inFull = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
    return tidied(QString::number(value, inFull ? 'f' : 'g', QLocale::FloatingPointShortest));
}

QString tuple(const Vector& v, int decimals) {
    QStringList entries;
    for (const double entry : v)
        entries << fixed(entry, decimals);
    return '(' + entries.join(", ") + ')';
}

QString quoted(const QString& text) {
    constexpr int longest = 40;
    return Tr::tr("“%1”").arg(text.size() > longest ? text.left(longest) + u'…' : text);
}

} // namespace hillock
