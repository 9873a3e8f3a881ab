#pragma once

#include <QStringList>

namespace hillock::codes {

constexpr int mostRelatives = 64;

/// A name for each of the most relatives there can be.
QStringList usualNames();
/// The name of a relative (from 1): the given one, or the usual one where the list stops short.
QString nameOf(const QStringList& given, int item);
/// The given names with that relative's changed.
QStringList renamed(QStringList given, int item, const QString& name);

} // namespace hillock::codes
