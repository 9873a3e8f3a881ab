#include "app/request.h"

#include "core/bad_input.h"
#include "core/files/read_file.h"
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

Values withSettings(const Lesson& lesson, const Values& scene, const Options& options) {
    for (const QString& key : options.only)
        lesson.result(key);
    Edit edit;
    for (const auto& [key, value] : scene.asKeyValueRange())
        edit.push_back({key, value});
    for (const QString& setting : options.settings)
        edit.push_back(readSetting(lesson, setting));
    return lesson.with(edit);
}

} // namespace

Request readRequest(const Options& options) {
    const Lesson& named = options.lesson.isNull() ? lessons().front() : findLesson(options.lesson.toLower());
    if (options.file.isNull() && !options.step && !options.check && options.handoutPath.isEmpty())
        return {named, withSettings(named, {}, options)};

    const QString path = options.file.isNull() ? guidePath(named) : options.file;
    const QString text = readTextFile(path);
    Deck deck = readDeck(text, path);
    const int index = options.step.value_or(1) - 1;
    if (index >= std::ssize(deck.steps))
        throw BadInput("--step",
                       Tr::tr("There is no step %1. Use 1 to %2.").arg(index + 1).arg(deck.steps.size()));
    const Lesson& lesson = *deck.steps[index].lesson;
    if (!options.file.isNull() && !options.lesson.isNull() && &lesson != &named)
        throw BadInput("--lesson",
                       Tr::tr("The file's step is in the lesson %1. Leave --lesson out.").arg(lesson.id));
    return {lesson, withSettings(lesson, deck.steps[index].scene, options), std::move(deck), path, text,
            index};
}

} // namespace hillock
