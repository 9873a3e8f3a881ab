#pragma once

#include "ui/course/course.h"

#include <QWidget>

class QPushButton;

namespace hillock {

class Column;
class MarkupLabel;

/// One guide, a step at a time: its words and its cards, between the step bar and Back and Next.
class GuidePage : public QWidget {
public:
    GuidePage(Course& course, int textSize);

private:
    void showStep(bool fromTop);
    void moveOn();

    Course& m_course;
    Guide& m_guide;
    int m_textSize;
    int m_shownStep = -1;
    MarkupLabel* m_position;
    Column* m_scroller;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace hillock
