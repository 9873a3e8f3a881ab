#include "ui/window/photo_drops.h"

#include "core/lessons/lessons.h"
#include "ui/photo/picture_control.h"
#include "ui/window/main_window.h"

#include <QDropEvent>

namespace hillock {
namespace {

bool takesPicture(const Lesson& lesson) {
    return std::ranges::count(lesson.fields, Kind::Picture, &Field::kind) > 0;
}

class PhotoDrops : public QObject {
public:
    explicit PhotoDrops(MainWindow& window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        if (!PictureControl::holdsPhoto(*drop->mimeData()))
            return false;
        // Agreeing to a move would let a file manager delete the photo.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            if (!takesPicture(m_window.session().current().lesson()))
                m_window.session().show(*std::ranges::find_if(lessons(), takesPicture));
            m_window.page().findChild<PictureControl*>()->take(*drop->mimeData());
        }
        return true;
    }

private:
    MainWindow& m_window;
};

} // namespace

void acceptPhotoDrops(MainWindow& window) {
    window.setAcceptDrops(true);
    window.installEventFilter(new PhotoDrops(window));
}

} // namespace hillock
