#include "ui/editor/deck_menu.h"

#include "core/files/read_file.h"
#include "core/tr.h"
#include "ui/editor/deck_editor.h"
#include "ui/editor/deck_watcher.h"
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"

#include <QFileInfo>
#include <QMenuBar>

namespace hillock {
namespace {

/// It has no path, so saving it asks for one.
bool openUnnamed(MainWindow& window, const QString& text) {
    if (!window.files().closeDeck())
        return false;
    window.course().openDocument({{}, text, text}, readDeck(text, {}));
    return true;
}

void startDeck(MainWindow& window, DeckEditor& editor) {
    const LessonState& figure = window.session().current();
    if (const Revision start = newDeck(figure.lesson(), figure.values()); openUnnamed(window, start.text))
        editor.openAt(start);
}

bool openBuiltIn(MainWindow& window, const QString& resource) {
    bool opened = false;
    attempt(window, [&] { opened = openUnnamed(window, readTextFile(resource)); });
    if (opened) {
        window.showGuide(true);
        window.course().guide().goTo(0);
    }
    return opened;
}

} // namespace

void addDeckMenu(MainWindow& window) {
    auto* editor = new DeckEditor(window);
    new DeckWatcher(window);
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Deck"));
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& action) {
        menu->addAction(text, keys, editor, action)->setObjectName(name);
    };
    const auto copyGuide = [&window, editor] {
        if (openBuiltIn(window, guidePath(window.session().current().lesson())))
            editor->open();
    };
    add("new deck", Tr::tr("&New Deck"), QKeySequence::New,
        [&window, editor] { startDeck(window, *editor); });
    add("copy guide", Tr::tr("&Copy This Lesson's Guide"), {}, copyGuide);
    add("lecture", Tr::tr("Open the &Lecture Deck"), {},
        [&window] { openBuiltIn(window, ":/decks/lecture.hillock"); });
    menu->addSeparator();
    // With no deck open, the guide is what is on show to be edited.
    add("edit deck", Tr::tr("&Edit"), Qt::Key_F4, [&window, editor, copyGuide] {
        if (!window.course().document())
            copyGuide();
        else if (editor->isHidden())
            editor->open();
        else
            editor->hide();
    });
    add("add step", Tr::tr("&Add Step"), Qt::CTRL | Qt::Key_Return, [&window, editor] {
        if (window.course().document())
            editor->apply(addStep);
        else
            startDeck(window, *editor);
    });
}

bool offerUnsavedChanges(MainWindow& window) {
    const std::optional<Document> document = window.course().document();
    if (!document || !document->isModified())
        return false;
    const QString name =
        document->path.isEmpty() ? Tr::tr("a new deck") : QFileInfo(document->path).fileName();
    if (!agreesToLose(
            window, Tr::tr("Unsaved Changes"),
            Tr::tr("Hillock stopped before your changes to %1 were saved. Do you want them back?").arg(name),
            Tr::tr("Discard Them"), Tr::tr("Restore Them"))) {
        window.findChild<QAction*>("edit deck")->trigger();
        return true;
    }
    window.course().closeDocument();
    if (QFileInfo::exists(document->path))
        window.files().open(document->path);
    return false;
}

} // namespace hillock
