#include "ui/window/files.h"

#include "core/bad_input.h"
#include "core/files/read_file.h"
#include "core/files/write_file.h"
#include "core/tr.h"
#include "ui/window/dialogs.h"
#include "ui/window/mention.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace hillock {
namespace {

/// Asks first if the file no longer holds what was last read from it or written to it.
bool mayReplaceFile(QWidget& window, const Document& document) {
    const auto hasChanged = [&] {
        try {
            return readTextFile(document.path) != document.savedText;
        } catch (const BadInput&) {
            return QFileInfo::exists(document.path);
        }
    };
    return !hasChanged() ||
           agreesToLose(window, Tr::tr("The File Has Changed"),
                        Tr::tr("Another program has changed %1. Saving would replace its changes with yours.")
                            .arg(QFileInfo(document.path).fileName()),
                        Tr::tr("Replace"), Tr::tr("Cancel"));
}

} // namespace

void Files::noteRecent(const QString& path) {
    QStringList paths = recent();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("files/recent", paths.mid(0, 8));
}

QStringList Files::recent() {
    return QSettings().value("files/recent").toStringList();
}

bool Files::open() {
    const QString path =
        QFileDialog::getOpenFileName(&m_window, Tr::tr("Open"), QFileInfo(recent().value(0)).path(),
                                     Tr::tr("Scenes and decks (*.hillock)"));
    return !path.isEmpty() && open(path);
}

bool Files::open(const QString& path) {
    bool opened = false;
    attempt(m_window, [&] { opened = openText(readTextFile(path), QFileInfo(path).absoluteFilePath()); });
    if (opened)
        noteRecent(path);
    return opened;
}

bool Files::openText(const QString& text, const QString& path) {
    Deck deck = readDeck(text, path.isEmpty() ? Tr::tr("The clipboard") : QFileInfo(path).fileName());
    const Step& first = deck.steps.front();
    // Only a file with nothing of an author's in it counts as a scene, which Save may write anew.
    const bool isScene =
        deck.steps.size() == 1 && text.simplified() == writeScene(*first.lesson, first.scene).simplified();
    const bool isOpenAlready = !path.isEmpty() && m_course.document() && m_course.document()->path == path;
    const Place progress = isOpenAlready ? m_course.documentPlace() : Place();
    // A pasted scene leaves an open deck open, so that it can become a step.
    if ((!isScene || !path.isEmpty()) && !closeDeck())
        return false;
    if (!isScene) {
        m_course.openDocument({path, text, text}, std::move(deck), progress);
        m_course.guide().goTo(0);
        return true;
    }
    m_course.session().show(*first.lesson);
    m_course.session().current().replace(first.scene, Tr::tr("Open"));
    m_sceneFiles[first.lesson->id] = {path, text, text};
    if (!m_course.document())
        m_course.setMode(Course::Mode::Explore);
    return true;
}

bool Files::save() {
    const auto& document = m_course.document();
    const Document file = document.value_or(m_sceneFiles.value(m_course.session().current().lesson().id));
    if (file.path.isEmpty())
        return saveAs();
    return mayReplaceFile(m_window, file) && (document ? writeDeck(file.path) : writeCurrentScene(file.path));
}

bool Files::saveAs() {
    if (!m_course.document())
        return saveSceneAs();
    const QString path =
        askForPath(m_course.document()->path.isEmpty() ? Tr::tr("deck") : m_course.document()->path);
    return !path.isEmpty() && writeDeck(path);
}

bool Files::saveSceneAs() {
    const QString path = askForPath(m_course.session().current().lesson().id);
    return !path.isEmpty() && writeCurrentScene(path);
}

QString Files::askForPath(const QString& suggestion) {
    return askWhereToSave(m_window, suggestion, Tr::tr("Scenes and decks"), ".hillock");
}

bool Files::writeDeck(const QString& path) {
    return attempt(m_window, [&] {
        writeFile(path, m_course.document()->text.toUtf8());
        forgetScenesIn(path);
        m_course.markSaved(path, m_course.document()->text);
        noteRecent(path);
        mentionSaved(m_window, path);
    });
}

bool Files::writeCurrentScene(const QString& path) {
    const LessonState& state = m_course.session().current();
    return attempt(m_window, [&] {
        const QString text = writeScene(state.lesson(), state.values());
        writeFile(path, text.toUtf8());
        forgetScenesIn(path);
        m_sceneFiles[state.lesson().id] = {path, text, text};
        noteRecent(path);
        mentionSaved(m_window, path);
    });
}

/// The file now holds something else, which saving an earlier scene must not replace.
void Files::forgetScenesIn(const QString& path) {
    m_sceneFiles.removeIf([&](const auto& entry) { return entry.value().path == path; });
}

bool Files::mayDiscardChanges() {
    if (!m_course.document() || !m_course.document()->isModified())
        return true;
    const auto answer = QMessageBox::question(
        &m_window, Tr::tr("Unsaved Changes"), Tr::tr("Save the changes to your deck?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Files::closeDeck() {
    if (!mayDiscardChanges())
        return false;
    if (m_course.document())
        m_course.closeDocument();
    return true;
}

} // namespace hillock
