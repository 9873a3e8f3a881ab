#pragma once

#include "ui/controls/control.h"

#include <QFutureWatcher>

class QAbstractButton;
class QMimeData;

namespace hillock {

/// Chooses a picture: a built-in one, or a photo that is opened, pasted or dropped.
/// Photos are decoded off the GUI thread, and the one asked for last wins.
class PictureControl : public Control {
    Q_OBJECT

public:
    PictureControl(LessonState& state, const Field& field);

    /// Whether a drag or the clipboard holds a picture, or a file that is named like one.
    static bool holdsPhoto(const QMimeData& offer);
    void take(const QMimeData& offer);
    void open(const QString& path);

protected:
    void display(const Values& values) override;

private:
    struct Decoded {
        Picture picture;
        QString refusal;
    };

    void chooseFile();
    void load(std::function<Picture()> decode);
    void loaded();

    const Field& m_field;
    std::vector<QAbstractButton*> m_thumbnails; ///< The built-in pictures, and then the photo.
    Picture m_photo;                            ///< The latest, so that the student can come back to it.
    MarkupLabel* m_hint;
    QFutureWatcher<Decoded> m_job;
};

} // namespace hillock
