#include "core/text/legible.h"

#include "core/text/format.h"
#include "core/tr.h"

#include <QStringList>

namespace hillock {

QString legible(const Maybe<double>& value) {
    const double size = value ? std::abs(*value) : 0;
    if (size >= 1e4)
        return scientific(*value, 3);
    if (size >= 1000 || (size > 0 && size < 0.005))
        return brief(*value, 3);
    return fixed(value);
}

QString legibleTuple(const Maybe<Vector>& v) {
    if (!v)
        return Tr::tr("undefined");
    constexpr Eigen::Index written = 4;
    // An entry that is lost beside the others needs no digits of its own.
    const bool allSmall = v->cwiseAbs().maxCoeff() < 0.1;
    QStringList entries;
    for (const double entry : v->head(std::min(v->size(), written)))
        entries << (allSmall || std::abs(entry) > 1 ? legible(entry) : fixed(entry));
    if (v->size() > written)
        entries << "…";
    return '(' + entries.join(", ") + ')';
}

QString inDegrees(const Maybe<double>& angle) {
    return angle ? fixed(*angle, 1) + u'°' : fixed(angle);
}

} // namespace hillock
