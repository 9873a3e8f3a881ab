#include "core/text/read_numbers.h"

#include "core/bad_input.h"
#include "core/text/format.h"
#include "core/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace hillock {

double readNumber(const QString& text) {
    bool ok = false;
    const double number = QString(text).replace(u'−', '-').toDouble(&ok);
    if (!ok || !std::isfinite(number))
        throw BadInput(Tr::tr("%1 is not a number.").arg(quoted(text)));
    return number;
}

Vector readVector(const QString& text) {
    static const QRegularExpression separators(R"([\s,\[\]]+)");
    const QStringList cells = text.split(separators, Qt::SkipEmptyParts);
    Vector v(cells.size());
    std::ranges::transform(cells, v.data(), readNumber);
    return v;
}

Matrix readMatrix(const QString& text) {
    static const QRegularExpression betweenRows(R"(\]\s*,\s*\[)");
    const QStringList rows = text.split(betweenRows);
    Matrix m(rows.size(), readVector(rows.first()).size());
    for (int i = 0; i < rows.size(); ++i) {
        const Vector row = readVector(rows[i]);
        if (row.size() != m.cols())
            throw BadInput(Tr::tr("Row %1 differs in length from row 1.").arg(i + 1));
        m.row(i) = row;
    }
    return m;
}

} // namespace hillock
