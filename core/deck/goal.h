#pragma once

#include "core/lesson/lesson.h"

namespace hillock {

/// What a challenge asks, as a formula over a lesson's inputs and results: `abs(dot) < 0.05 && x_1 > 1`.
/// Copies share one parser, so use them on one thread.
class Goal {
public:
    /// Throws BadInput for a faulty formula, or a name that the lesson does not have.
    Goal(const Lesson& lesson, const QString& text);

    /// Undefined while a value that it names is. The outcome must be of the goal's lesson.
    Maybe<bool> verdict(const Outcome& outcome) const;
    bool isMet(const Outcome& outcome) const;

private:
    struct Parsed;
    std::shared_ptr<const Parsed> m_parsed;
};

} // namespace hillock
