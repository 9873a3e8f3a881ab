#pragma once

#include "ui/course/course.h"

#include <QFutureWatcher>
#include <QLockFile>

namespace hillock {

/// Keeps a course in a file, a second after each change and at the end, so that neither quitting nor a crash
/// loses it. Each running copy of Hillock has a file of its own.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Course& course, const QString& folder);
    ~Autosave() override;

    /// Returns the course to where the file left it. A damaged file is set aside.
    void resume();

signals:
    /// Plain text that the user should see.
    void notice(const QString& text);

private:
    void saveSoon();
    void saveInBackground();

    Course& m_course;
    QString m_path;
    std::optional<QLockFile> m_lock;
    QTimer m_delay;
    QFutureWatcher<QString> m_writing; ///< Gives the cause of a failure.
    bool m_failed = false;
};

} // namespace hillock
