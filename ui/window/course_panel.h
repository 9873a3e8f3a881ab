#pragma once

#include "ui/course/course.h"

#include <QWidget>

namespace hillock {

class Tabs;

/// The left of the window: the guide, ideas for exploring, or practice.
class CoursePanel : public QWidget {
public:
    explicit CoursePanel(Course& course);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int textSize() const;
    void showMode();
    void offerPractice();

    Course& m_course;
    Tabs* m_modes;
    QWidget* m_page = nullptr;
    int m_builtSize = 0;
};

} // namespace hillock
