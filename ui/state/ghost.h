#pragma once

#include "ui/state/runner.h"

namespace hillock {

/// Inputs that were pinned, to be drawn faintly behind the live ones.
/// They follow the live view and camera, so that the two pictures can be compared.
class Ghost {
public:
    explicit Ghost(const Lesson& lesson) : m_lesson(lesson), m_runner(lesson) {}

    bool isPinned() const { return m_pinned.has_value(); }
    void pin(std::optional<Values> values);
    void follow(const Values& live);
    /// None while nothing is pinned.
    std::shared_ptr<const Outcome> outcome() { return isPinned() ? m_runner.outcome() : nullptr; }
    const Runner& runner() const { return m_runner; }

private:
    const Lesson& m_lesson;
    std::optional<Values> m_pinned;
    Runner m_runner;
};

} // namespace hillock
