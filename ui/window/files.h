#pragma once

#include "ui/course/course.h"

#include <QWidget>

namespace hillock {

/// Opening and saving for a window: its deck if one is open, or else the scene on show.
/// Each call asks what it must and explains any failure. False means that nothing changed.
class Files {
public:
    Files(QWidget& window, Course& course) : m_window(window), m_course(course) {}

    bool open();
    bool open(const QString& path);
    /// Text from a file or the clipboard. Throws BadInput, and then changes nothing.
    bool openText(const QString& text, const QString& path);
    bool save();
    bool saveAs();
    bool saveSceneAs();
    /// Offers to save an open deck's changes first.
    bool closeDeck();
    bool mayDiscardChanges();

    static QStringList recent();
    static void noteRecent(const QString& path);

private:
    QString askForPath(const QString& suggestion);
    bool writeDeck(const QString& path);
    bool writeCurrentScene(const QString& path);
    void forgetScenesIn(const QString& path);

    QWidget& m_window;
    Course& m_course;
    QMap<QString, Document> m_sceneFiles; ///< By lesson, so that Save never puts one lesson over another.
};

} // namespace hillock
