#include "core/deck/write_scene.h"

#include "core/deck/deck.h"
#include "core/lesson/report.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace hillock {
namespace {

/// JSON's numbers, strings and arrays are TOML too, once DEL is escaped. So is the sign for an
/// unreadable character, which a deck may not hold.
QString tomlOf(const QJsonValue& value) {
    if (!value.isArray())
        return QString(compactJson(value))
            .replace('\x7f', "\\u007f")
            .replace(QChar::ReplacementCharacter, "\\ufffd");
    QStringList entries;
    for (const auto& entry : value.toArray())
        entries << tomlOf(entry);
    return value[0].isArray() ? "[\n  " + entries.join(",\n  ") + ",\n]" : '[' + entries.join(", ") + ']';
}

/// A line of TOML, or the several that one value runs over.
struct TomlEntry {
    QString text;
    QString key; ///< Empty for a blank line or a comment.
    QStringList comments;
};

/// The TOML must be sound, and end in a line break.
std::vector<TomlEntry> entriesOf(const QString& toml) {
    static const QRegularExpression token(
        R"re('''.*?'{3,5}|"""(?:\\.|.)*?"{3,5}|'[^']*+'|"(?:[^"\\]++|\\.)*+"|#[^\n]*+|[][\n])re",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression key(R"(^\s*["']?(\w+))");
    std::vector<TomlEntry> entries;
    QStringList comments;
    qsizetype start = 0;
    int depth = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(toml)) {
        const QChar first = match.capturedView().front();
        depth += first == '[' ? 1 : first == ']' ? -1 : 0;
        if (first == '#')
            comments << match.captured();
        if (first == '\n' && depth == 0) {
            const QString text = toml.sliced(start, match.capturedStart() - start);
            entries.push_back({text, key.match(text).captured(1), std::exchange(comments, {})});
            start = match.capturedEnd();
        }
    }
    return entries;
}

} // namespace

QString writeHeader(const QString& title) {
    return QString("```hillock\nformat = %1\ntitle = %2\n```\n")
        .arg(QString::number(deckFormat), tomlOf(title));
}

QString writeEntry(const QString& key, const Value& value) {
    return key + " = " + tomlOf(toJson(value));
}

QStringList changedKeys(const Lesson& lesson, const Values& from, const Values& to) {
    QStringList keys;
    for (const Field& field : lesson.fields)
        if (from[field.key] != to[field.key])
            keys << field.key;
    return keys;
}

QString writeSceneBlock(const Lesson& lesson, const Values& values, const QStringList& keys) {
    QString text = "```scene\n" + writeEntry("lesson", lesson.id) + '\n';
    for (const QString& key : keys)
        text += writeEntry(key, values[key]) + '\n';
    return text + "```\n";
}

QString rewriteScene(const QString& toml, const Values& old, const Lesson& lesson, const Values& values) {
    QStringList missing = changedKeys(lesson, lesson.defaults, values);
    QStringList lines;
    bool namesLesson = false;
    for (const auto& [text, key, comments] : entriesOf(toml)) {
        const bool isLesson = key == "lesson";
        const bool needed = missing.removeOne(key) || isLesson;
        namesLesson = namesLesson || isLesson;
        if (key.isEmpty() || (!old.isEmpty() && (isLesson || old[key] == values[key])))
            lines << text;
        else if (needed)
            lines << (writeEntry(key, isLesson ? lesson.id : values[key]) + ' ' + comments.join('\n'))
                         .trimmed();
        else
            lines << comments;
    }
    if (!namesLesson)
        lines.prepend(writeEntry("lesson", lesson.id));
    for (const QString& key : missing)
        lines << writeEntry(key, values[key]);
    return lines.join('\n') + '\n';
}

QString writeScene(const Lesson& lesson, const Values& values) {
    QStringList keys;
    for (const Field& field : lesson.fields)
        keys << field.key;
    return writeHeader(lesson.title) + "\n# " + lesson.title + "\n\n" + writeSceneBlock(lesson, values, keys);
}

} // namespace hillock
