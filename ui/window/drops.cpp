#include "ui/window/drops.h"

#include "core/lessons/lessons.h"
#include "ui/photo/picture_control.h"
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QMimeData>

namespace hillock {
namespace {

bool takesPicture(const Lesson& lesson) {
    return std::ranges::contains(lesson.fields, Kind::Picture, &Field::kind);
}

QString deckFileIn(const QMimeData& data) {
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".hillock", Qt::CaseInsensitive) ? path : QString();
}

bool holdsScene(const QMimeData& data) {
    return data.text().contains("```scene");
}

class Drops : public QObject {
public:
    explicit Drops(MainWindow& window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QMimeData& data = *drop->mimeData();
        if (!isForWindow(data))
            return false;
        // Agreeing to a move would let a file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        return event->type() == QEvent::DragEnter || takeIn(m_window, data);
    }

private:
    MainWindow& m_window;
};

} // namespace

bool isForWindow(const QMimeData& data) {
    return !deckFileIn(data).isEmpty() || holdsScene(data) || PictureControl::holdsPhoto(data);
}

bool takeIn(MainWindow& window, const QMimeData& data) {
    // Later, so that the program it came from does not wait on a dialog.
    if (const QString path = deckFileIn(data); !path.isEmpty()) {
        QTimer::singleShot(0, &window, [&window, path] { window.files().open(path); });
    } else if (holdsScene(data)) {
        QTimer::singleShot(0, &window, [&window, text = data.text()] {
            attempt(window, [&] { window.files().openText(text, {}); });
        });
    } else if (PictureControl::holdsPhoto(data)) {
        if (!takesPicture(window.session().current().lesson()))
            window.session().show(*std::ranges::find_if(lessons(), takesPicture));
        window.page().findChild<PictureControl*>()->take(data);
    } else {
        return false;
    }
    return true;
}

void takeDrops(MainWindow& window) {
    window.setAcceptDrops(true);
    window.installEventFilter(new Drops(window));
}

} // namespace hillock
