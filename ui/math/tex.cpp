#include "ui/math/tex.h"

#include "core/text/format.h"

namespace hillock::tex {
namespace {

constexpr int termsWritten = 4;

/// A whole number keeps a decimal, and so its width as a slider passes through it.
QString steady(double value) {
    return value == std::round(value) && std::abs(value) < 100 ? fixed(value, 1) : brief(value);
}

QString signOf(double value) {
    return "\\mathbin{" + live(value < 0 ? "−" : "+") + '}';
}

} // namespace

QString live(const QString& text) {
    return "\\live{" + text + '}';
}

QString term(const QString& markIds, const QString& tex) {
    return markIds.isEmpty() ? tex : "\\term{" + markIds + "}{" + tex + '}';
}

QString plus(double value, const QString& markIds) {
    return signOf(value) + term(markIds, live(steady(std::abs(value))));
}

QString sum(const Vector& w, const Vector& x, const QString& markIds) {
    QString all;
    for (int i = 0; i < std::min<int>(x.size(), termsWritten); ++i) {
        const QString product = QString(R"(\weight{%1}{\times}\input{%2})")
                                    .arg(live(steady(i == 0 ? w[i] : std::abs(w[i]))),
                                         live(x[i] < 0 ? '(' + steady(x[i]) + ')' : steady(x[i])));
        const QString ids =
            QString(markIds).replace("%0", QString::number(i)).replace("%1", QString::number(i + 1));
        all += (i == 0 ? QString() : signOf(w[i])) + term(ids, product);
    }
    return x.size() > termsWritten ? all + " + \\cdots " : all;
}

QString tuple(const Vector& v, int decimals) {
    QStringList entries;
    for (const double entry : v.head(std::min<int>(v.size(), termsWritten)))
        entries << live(fixed(entry, decimals));
    if (v.size() > termsWritten)
        entries << "\\ldots";
    return '(' + entries.join(", ") + ')';
}

} // namespace hillock::tex
