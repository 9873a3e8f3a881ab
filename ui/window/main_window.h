#pragma once

#include "ui/state/session.h"
#include "ui/window/lesson_page.h"

#include <QMainWindow>

class QStackedLayout;

namespace hillock {

/// Lesson tabs along the top; below them the guide, and the page of the lesson on show.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    Session& session() const { return m_session; }
    /// Of the lesson on show. A page is built when it is first opened.
    LessonPage& page();

    bool showsGuide() const;
    void showGuide(bool shown);

signals:
    void guideShown(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* newLessonTabs();
    void showCurrentLesson();

    Session& m_session;
    SidePanel* m_guide;
    QStackedLayout* m_stack;
    QHash<QString, LessonPage*> m_pages;
};

} // namespace hillock
