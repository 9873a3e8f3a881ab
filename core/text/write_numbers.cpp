#include "core/text/write_numbers.h"

#include "core/text/format.h"

#include <QStringList>

namespace hillock {
namespace {

QString joinedEntries(const Vector& v, const QString& separator, Dialect dialect) {
    QStringList entries;
    for (const double entry : v)
        entries << exact(entry);
    // To Mathematica, 1e-7 is the symbol e minus 7.
    return entries.join(separator).replace(u'−', '-').replace('e',
                                                              dialect == Dialect::Mathematica ? "*^" : "e");
}

QString rowIn(Dialect dialect, const Vector& row) {
    switch (dialect) {
    case Dialect::Spreadsheet:
        return joinedEntries(row, "\t", dialect);
    case Dialect::Mathematica:
        return '{' + joinedEntries(row, ", ", dialect) + '}';
    case Dialect::NumPy:
        return '[' + joinedEntries(row, ", ", dialect) + ']';
    case Dialect::Matlab:
        break;
    }
    return joinedEntries(row, " ", dialect);
}

} // namespace

QString writeVector(const Vector& v, Dialect dialect) {
    if (dialect == Dialect::Mathematica)
        return rowIn(dialect, v);
    if (dialect == Dialect::NumPy)
        return "np.array(" + rowIn(dialect, v) + ')';
    return writeMatrix(v, dialect);
}

QString writeMatrix(const Matrix& m, Dialect dialect) {
    QStringList rows;
    for (Eigen::Index i = 0; i < m.rows(); ++i)
        rows << rowIn(dialect, m.row(i));
    switch (dialect) {
    case Dialect::Spreadsheet:
        return rows.join('\n');
    case Dialect::Mathematica:
        return '{' + rows.join(", ") + '}';
    case Dialect::NumPy:
        return "np.array([" + rows.join(", ") + "])";
    case Dialect::Matlab:
        break;
    }
    return '[' + rows.join("; ") + ']';
}

} // namespace hillock
