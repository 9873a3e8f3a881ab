#pragma once

#include "core/lesson/lesson.h"

#include <QJsonObject>

// Lessons and their results as JSON, for scripts.
namespace hillock {

QJsonValue toJson(const Value& value);
/// The text of any one value, without spaces.
QByteArray compactJson(const QJsonValue& value);

/// {"id", "title", "inputs", "results", "result_help"}: what the lesson takes and gives.
QJsonObject describe(const Lesson& lesson);

/// {"lesson", "inputs", "results", "undefined"}. If `only` names results, the others and the inputs are left
/// out.
QJsonObject report(const Lesson& lesson, const Outcome& outcome, const QStringList& only = {});

} // namespace hillock
