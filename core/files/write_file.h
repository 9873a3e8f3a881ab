#pragma once

#include <QByteArray>
#include <QString>

#include <stdexcept>

namespace hillock {

/// Its message names the file and the cause.
class WriteFailed : public std::runtime_error {
public:
    WriteFailed(const QString& path, const QString& cause);
};

/// Replaces the file whole, or throws WriteFailed and leaves any older file as it was.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace hillock
