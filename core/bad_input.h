#pragma once

#include <QString>

#include <stdexcept>

namespace hillock {

/// Thrown when something a user gave is refused. The message is plain text that names the cause.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const QString& message) : std::runtime_error(message.toStdString()) {}
    /// Reads "key: message".
    BadInput(const QString& key, const QString& message) : BadInput(key + ": " + message) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace hillock
