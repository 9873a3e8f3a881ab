#pragma once

#include "ui/course/course.h"
#include "ui/theme/column.h"

namespace hillock {

/// The step's prediction and challenge, in the largest type with which they fit without scrolling.
class CardColumn : public Column {
public:
    explicit CardColumn(Course& course) : m_course(course) {}

    void showCards();
    /// The choice that is marked on an open prediction, such as the vote of the class.
    std::optional<int> pickedChoice() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* newCards(int textSize);

    Course& m_course;
    QSize m_builtFor;
};

} // namespace hillock
