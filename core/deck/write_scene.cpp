#include "core/deck/deck.h"
#include "core/lesson/report.h"

#include <QJsonArray>

namespace hillock {
namespace {

/// JSON's numbers, strings and arrays are TOML too, once the character DEL is escaped.
QString tomlOf(const QJsonValue& value) {
    if (!value.isArray())
        return QString(compactJson(value)).replace('\x7f', "\\u007f");
    QStringList entries;
    for (const auto& entry : value.toArray())
        entries << tomlOf(entry);
    return value[0].isArray() ? "[\n  " + entries.join(",\n  ") + ",\n]" : '[' + entries.join(", ") + ']';
}

} // namespace

QString writeScene(const Lesson& lesson, const Values& values) {
    QString text =
        QString("```hillock\nformat = %1\ntitle = %2\n```\n\n# %3\n\n```scene\nlesson = %4\n")
            .arg(QString::number(deckFormat), tomlOf(lesson.title), lesson.title, tomlOf(lesson.id));
    for (const Field& field : lesson.fields)
        text += field.key + " = " + tomlOf(toJson(values[field.key])) + '\n';
    return text + "```\n";
}

} // namespace hillock
