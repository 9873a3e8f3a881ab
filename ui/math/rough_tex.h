#pragma once

#include <QStringList>

namespace hillock {

/// Markup on one line that reads much like the TeX, for a screen reader and for the moment before it is set.
QString roughMarkup(const QString& tex);
QString roughMarkup(QStringList lines);

} // namespace hillock
