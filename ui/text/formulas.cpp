#include "ui/text/formulas.h"

#include "core/text/format.h"

#include <QStringList>

namespace hillock {
namespace {

constexpr int termsWritten = 4;

} // namespace

QString sumInNumbers(const Vector& w, const Vector& x, std::optional<double> bias) {
    QString text;
    const auto append = [&](double signOf, const QString& term) {
        text += (signOf < 0 ? (text.isEmpty() ? "−" : " − ") : text.isEmpty() ? "" : " + ") + term;
    };
    for (int i = 0; i < std::min<int>(x.size(), termsWritten); ++i)
        append(w[i], QString(x[i] < 0 ? "{weight:%1}×({input:%2})" : "{weight:%1}×{input:%2}")
                         .arg(brief(std::abs(w[i])), brief(x[i])));
    if (x.size() > termsWritten)
        append(1, "…");
    if (bias)
        append(*bias, brief(std::abs(*bias)));
    return text;
}

QString briefTuple(const Vector& v, int digits) {
    QStringList entries;
    for (const double entry : v.head(std::min<int>(v.size(), termsWritten)))
        entries << brief(entry, digits);
    if (v.size() > termsWritten)
        entries << "…";
    return '(' + entries.join(", ") + ')';
}

} // namespace hillock
