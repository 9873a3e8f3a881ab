#pragma once

#include "core/lesson/progress.h"

class QString;
class QWidget;

namespace hillock {

/// As attempt(), for a job that may take long. After a moment it shows its progress, and a Cancel button that
/// makes the Progress throw. A share below 0 means that the job cannot tell how far it has come.
bool attemptLongJob(QWidget& parent, const QString& label, const std::function<void(const Progress&)>& job);

} // namespace hillock
