#include "app/request.h"

#include "core/bad_input.h"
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
    if (field.kind == Kind::Picture)
        return {field.key, readPicture(field, setting.mid(equals + 1))};
    return {field.key, field.read(setting.mid(equals + 1))};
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
