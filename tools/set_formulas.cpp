#include "core/deck/deck.h"
#include "core/files/write_file.h"
#include "core/lessons/lessons.h"
#include "ui/lessons/views.h"
#include "ui/math/prose_document.h"
#include "ui/math/typesetter.h"

#include <QGuiApplication>

#include <iostream>

namespace {

using namespace hillock;

void setReadouts(const Lesson& lesson, const Values& values) {
    Figure figure({930, 770}, 1);
    figure.waitsForTex = true;
    viewOf(lesson).draw(figure, lesson.compute(values, ignoreProgress));
    figure.finish();
}

/// What a lesson opens on, and what is one click away: each view, each preset and each step's scene.
void setLesson(const Lesson& lesson) {
    const Deck guide = openDeck(guidePath(lesson));
    const Step& first = guide.steps.front();
    std::vector<Prose> texts{first.heading, first.prose};
    if (first.challenge)
        texts.insert(texts.end(), {first.challenge->task, first.challenge->hint});
    for (const Prose& text : texts)
        ProseDocument(text, {}, {}, true).refresh();
    for (const Step& step : guide.steps)
        setReadouts(lesson, step.scene);
    for (const Preset& preset : lesson.presets)
        setReadouts(lesson, lesson.with(preset.changes));
    if (lesson.defaults.contains("view"))
        for (const Choice& view : lesson.field("view").choices)
            setReadouts(lesson, lesson.with({{"view", view.key}}));
}

} // namespace

/// Part of the build: writes the Shelf of formulas to the file that it is given.
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    try {
        Typesetter::instance().startShelving();
        for (const Lesson& lesson : lessons())
            setLesson(lesson);
        writeFile(QGuiApplication::arguments().value(1), Typesetter::instance().shelf().bytes());
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
