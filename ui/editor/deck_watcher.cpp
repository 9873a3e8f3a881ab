#include "ui/editor/deck_watcher.h"

#include "core/bad_input.h"
#include "core/files/read_file.h"
#include "core/tr.h"
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>

namespace hillock {

DeckWatcher::DeckWatcher(MainWindow& window) : QObject(&window), m_window(window) {
    // An editor may empty, move or replace a file on its way to saving it.
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    const auto soon = qOverload<>(&QTimer::start);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, soon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settle.start();
    });
    // Network drives report nothing, so look again whenever the user comes back.
    connect(qApp, &QApplication::applicationStateChanged, &m_settle, soon);
    connect(&window.course(), &Course::changed, &m_settle, soon);
    connect(&window.course(), &Course::progressed, this, &DeckWatcher::followDocument);
    connect(&m_settle, &QTimer::timeout, this, &DeckWatcher::compareWithFile);
}

void DeckWatcher::followDocument() {
    const auto& document = m_window.course().document();
    if (const QString path = document ? document->path : QString(); path != m_path) {
        m_path = path;
        m_declined.reset();
        m_lost.reset();
        m_settle.start();
    } else if (document && !document->isModified()) {
        m_declined.reset();
    }
}

void DeckWatcher::compareWithFile() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_path.isEmpty())
        return;
    if (QApplication::activeModalWidget() != nullptr) {
        m_settle.start();
        return;
    }
    // The watch on a file ends when the file is replaced, and its folder tells when it is back.
    m_watcher.addPaths({m_path, QFileInfo(m_path).path()});
    QString onDisk;
    try {
        onDisk = readTextFile(m_path);
    } catch (const BadInput& bad) {
        noteLoss(bad.message());
        return;
    }
    const Document document = *m_window.course().document();
    const std::optional<QString> lost = std::exchange(m_lost, {});
    const QString agreed = lost && document.savedText.isEmpty() ? *lost : document.savedText;
    if (onDisk == agreed || onDisk == document.text)
        m_window.course().markSaved(m_path, onDisk);
    else if (onDisk != m_declined && (document.text == agreed || mayReplaceWork()))
        reload(onDisk);
    else
        m_declined = onDisk;
}

void DeckWatcher::noteLoss(const QString& cause) {
    const QString saved = m_window.course().document()->savedText;
    if (saved.isEmpty())
        return;
    m_lost = saved;
    m_window.course().markSaved(m_path, {}); // This is now the only copy, so closing must ask.
    m_window.tell(Tr::tr("%1 The deck is still open here: save it to keep it.").arg(cause));
}

bool DeckWatcher::mayReplaceWork() const {
    return agreesToLose(m_window, Tr::tr("The Deck Has Changed"),
                        Tr::tr("Another program has changed %1, and you have unsaved changes here.")
                            .arg(QFileInfo(m_path).fileName()),
                        Tr::tr("Load the File"), Tr::tr("Keep Mine"));
}

void DeckWatcher::reload(const QString& text) {
    Course& course = m_window.course();
    course.editDocument(text);
    course.markSaved(m_path, text);
    try {
        Guide& guide = course.guide();
        const LessonState& figure = course.session().current();
        const bool showsScene =
            guide.step().lesson == &figure.lesson() && guide.step().scene == figure.values();
        guide.setDeck(readDeck(text, QFileInfo(m_path).fileName()), guide.index());
        if (showsScene)
            guide.showScene();
    } catch (const BadInput& bad) {
        m_window.tell(Tr::tr("%1 The steps stay as they were until that is mended.").arg(bad.message()));
    }
}

} // namespace hillock
