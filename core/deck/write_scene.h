#pragma once

#include "core/lesson/lesson.h"

namespace hillock {

/// The block that a file starts with.
QString writeHeader(const QString& title);
/// "key = value", in TOML.
QString writeEntry(const QString& key, const Value& value);
/// The keys whose values differ, in the lesson's order.
QStringList changedKeys(const Lesson& lesson, const Values& from, const Values& to);
/// A scene block that names the lesson and those inputs.
QString writeSceneBlock(const Lesson& lesson, const Values& values, const QStringList& keys);
/// The TOML of a scene, made to say `values` where it said `old`, which is empty for another lesson's scene.
/// Entries that still hold are left as they were typed, and every comment is kept.
QString rewriteScene(const QString& toml, const Values& old, const Lesson& lesson, const Values& values);

} // namespace hillock
