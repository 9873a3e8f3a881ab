#pragma once

#include "ui/course/course.h"

#include <QWidget>

namespace hillock {

/// Stands in the figure's place while a problem is open: the question, and a field for the answer.
QWidget* newProblemSheet(Course& course);

/// Beside the figure: the score and, once the problem is closed, its working.
QWidget* newPracticePage(Course& course, int textSize);

} // namespace hillock
