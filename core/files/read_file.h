#pragma once

#include <QByteArray>
#include <QString>

namespace hillock {

constexpr int mostFileMegabytes = 64;
constexpr qsizetype mostFileBytes = qsizetype{mostFileMegabytes} << 20;

/// The whole file. Throws BadInput, with the path and the cause, if it cannot be read or is over the limit.
QByteArray readFile(const QString& path);
/// As above, decoded as UTF-8, or as its byte-order mark says. Refuses a file that is not text.
QString readTextFile(const QString& path);

} // namespace hillock
