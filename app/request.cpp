#include "app/request.h"

#include "core/bad_input.h"
#include "core/lesson/load_value.h"
#include "core/lessons/lessons.h"
#include "core/text/format.h"
#include "core/tr.h"
#include "ui/photo/read_photo.h"

namespace hillock {
namespace {

Change readSetting(const Lesson& lesson, const QString& setting) {
    const qsizetype equals = setting.indexOf('=');
    if (equals < 0)
        throw BadInput("--set", Tr::tr("%1 has no value. Use KEY=VALUE.").arg(quoted(setting)));
    const Field& field = lesson.field(setting.left(equals).trimmed());
    const QString text = setting.mid(equals + 1);
    if (field.kind == Kind::Picture)
        return {field.key, readPicture(field, text)};
    return {field.key, text.startsWith('@') ? loadValue(field, text.mid(1)) : field.read(text)};
}

} // namespace

Request readRequest(const Options& options) {
    const Lesson& lesson = options.lesson.isNull() ? lessons().front() : findLesson(options.lesson.toLower());
    for (const QString& key : options.only)
        lesson.result(key);
    Edit edit;
    for (const QString& setting : options.settings)
        edit.push_back(readSetting(lesson, setting));
    return {lesson, lesson.with(edit)};
}

} // namespace hillock
