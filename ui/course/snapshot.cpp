#include "ui/course/snapshot.h"

#include "core/bad_input.h"
#include "core/lessons/lessons.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hillock {
namespace {

constexpr int snapshotFormat = 1;

QJsonObject placeToJson(const Place& place) {
    return {{"step", place.step},
            {"choice", place.choice ? QJsonValue(*place.choice) : QJsonValue()},
            {"done", QJsonArray::fromStringList(place.done.values())},
            {"share_done", place.shareDone},
            {"problem", place.problem},
            {"problems_solved", place.problemsSolved},
            {"challenge", std::to_underlying(place.challenge)}};
}

Place placeFromJson(const QJsonValue& json) {
    const QStringList done = json["done"].toVariant().toStringList();
    return {json["step"].toInt(),
            json["choice"].isDouble() ? std::optional(json["choice"].toInt()) : std::nullopt,
            {done.begin(), done.end()},
            std::clamp(json["share_done"].toDouble(), 0.0, 1.0),
            std::max(0, json["problem"].toInt()),
            json["problems_solved"].toInt(),
            static_cast<ChallengeState>(
                std::clamp(json["challenge"].toInt(), 0, std::to_underlying(ChallengeState::Shown)))};
}

/// A draft may have been left in the middle of a fault. Its text is kept all the same.
Deck deckOf(const Document& document, LessonState& state) {
    try {
        return readDeck(document.text, {});
    } catch (const BadInput&) {
        return readDeck(writeScene(state.lesson(), state.values()), {});
    }
}

} // namespace

Snapshot snapshotOf(Course& course) {
    Snapshot snapshot{.lesson = &course.session().current().lesson(),
                      .mode = course.mode(),
                      .places = course.places(),
                      .document = course.document(),
                      .documentPlace = course.documentPlace()};
    for (const auto& [id, state] : course.session().states())
        if (state.values() != state.lesson().defaults)
            snapshot.scenes.emplace_back(&state.lesson(), state.values());
    return snapshot;
}

void restore(Course& course, const Snapshot& snapshot) {
    Session& session = course.session();
    course.setPlaces(snapshot.places);
    if (snapshot.document)
        course.openDocument(*snapshot.document, deckOf(*snapshot.document, session.current()),
                            snapshot.documentPlace);
    for (const auto& [lesson, values] : snapshot.scenes)
        session.state(*lesson).replace(values, {});
    session.show(*snapshot.lesson);
    course.setMode(snapshot.mode);
    session.history().clear();
}

QByteArray writeSnapshot(const Snapshot& snapshot) {
    QJsonArray scenes;
    for (const auto& [lesson, values] : snapshot.scenes)
        scenes << writeScene(*lesson, values);
    QJsonObject places;
    for (const auto& [id, place] : snapshot.places)
        places[id] = placeToJson(place);
    QJsonObject json{{"format", snapshotFormat},
                     {"lesson", snapshot.lesson->id},
                     {"mode", static_cast<int>(snapshot.mode)},
                     {"scenes", scenes},
                     {"places", places}};
    if (const auto& document = snapshot.document) {
        QJsonObject entry = placeToJson(snapshot.documentPlace);
        entry["path"] = document->path;
        entry["text"] = document->text;
        entry["saved_text"] = document->savedText;
        json["document"] = entry;
    }
    return QJsonDocument(json).toJson();
}

Snapshot readSnapshot(const QByteArray& bytes) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    if (json["format"] != snapshotFormat)
        throw BadInput(Tr::tr("It is damaged, or from a later version of Hillock."));
    Snapshot snapshot{.lesson = &findLesson(json["lesson"].toString()),
                      .mode = static_cast<Course::Mode>(
                          std::clamp(json["mode"].toInt(), 0, static_cast<int>(Course::Mode::Practice)))};
    for (const QJsonValue scene : json["scenes"].toArray()) {
        const Step step = readDeck(scene.toString(), Tr::tr("A scene")).steps.front();
        snapshot.scenes.emplace_back(step.lesson, step.scene);
    }
    for (const QString& id : json["places"].toObject().keys())
        snapshot.places[id] = placeFromJson(json["places"][id]);
    if (const QJsonValue document = json["document"]; document.isObject()) {
        snapshot.document = {document["path"].toString(), document["text"].toString(),
                             document["saved_text"].toString()};
        snapshot.documentPlace = placeFromJson(document);
    }
    return snapshot;
}

} // namespace hillock
