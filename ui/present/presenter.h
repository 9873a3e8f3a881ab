#pragma once

#include "ui/course/course.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;

namespace hillock {

class Canvas;
class CardColumn;
class ControlBar;
class MarkupLabel;
class ProseLabel;
class Veil;

/// A second view of a course, for a projector: the step's title and cards, the live figure and a few
/// controls. While the course is not in its guide, it shows the figure under its own title.
class Presenter : public QWidget {
    Q_OBJECT

public:
    Presenter(Course& course, QWidget* parent);

    /// Fills that screen. If it is unplugged the talk goes on on another, until it is back.
    void presentOn(QScreen& screen);
    Canvas& canvas() const { return *m_canvas; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* newHeader();
    QWidget* newFooter();
    void addKeys();
    void followScreens();
    bool isGuided() const { return m_course.mode() == Course::Mode::Guide; }
    void followCourse();
    void showLesson();
    void showStep();
    /// What the clicker's two buttons do.
    void page(int direction);

    Course& m_course;
    QPointer<Guide> m_guide;
    const Lesson* m_lesson = nullptr;
    QString m_screenName;
    QBoxLayout* m_header = nullptr;
    QBoxLayout* m_body;
    QBoxLayout* m_footer = nullptr;
    ProseLabel* m_stepTitle = nullptr;
    MarkupLabel* m_figureTitle = nullptr;
    MarkupLabel* m_position = nullptr;
    CardColumn* m_cards;
    Canvas* m_canvas = nullptr;
    ControlBar* m_controls = nullptr;
    QWidget* m_progress = nullptr;
    Veil* m_veil = nullptr;
};

} // namespace hillock
