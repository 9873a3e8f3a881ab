#pragma once

#include "ui/window/files.h"
#include "ui/window/lesson_page.h"

#include <QMainWindow>

class QStackedLayout;

namespace hillock {

class NoticeBar;

/// Lesson tabs along the top; below them the course panel, and the page of the lesson on show.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    Session& session() const { return m_session; }
    Course& course() { return m_course; }
    Files& files() { return m_files; }
    /// Of the lesson on show. A page is built when it is first opened.
    LessonPage& page();

    bool showsGuide() const;
    void showGuide(bool shown);
    /// Plain text, in a bar under the tabs.
    void tell(const QString& notice);

signals:
    void guideShown(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QWidget* newLessonTabs();
    void showCurrentPage();
    void showTitle();
    void fitGuide();

    Session& m_session;
    Course m_course;
    Files m_files;
    QWidget* m_guide;
    NoticeBar* m_notices;
    QStackedLayout* m_stack;
    QHash<QString, LessonPage*> m_pages;
    QWidget* m_problem = nullptr;
};

} // namespace hillock
