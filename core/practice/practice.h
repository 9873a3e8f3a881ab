#pragma once

#include "core/lesson/lesson.h"

// Endless problems with small whole numbers. The lesson itself computes each answer.
namespace hillock {

struct Problem {
    QString question; ///< Markdown with TeX.
    QString working;  ///< The same: how to reach the answer, and the answer.
    Values scene;     ///< Shows the worked answer in the figure.
    Value answer;     ///< A number, a vector or a truth.

    /// Right to two decimals. Throws BadInput for text that is no answer of the right kind and length.
    bool isAnsweredBy(const QString& typed) const;
};

bool hasPractice(const Lesson& lesson);
/// The same number always gives the same problem.
Problem practiceProblem(const Lesson& lesson, int number);

} // namespace hillock
