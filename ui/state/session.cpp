#include "ui/state/session.h"

#include "core/lessons/lessons.h"

namespace hillock {

Session::Session() : m_current(&lessons().front()) {
    m_history.setUndoLimit(500);
}

LessonState& Session::state(const Lesson& lesson) {
    const auto [entry, isNew] = m_states.try_emplace(lesson.id, lesson, m_history);
    if (isNew) {
        connect(&entry->second, &LessonState::revisited, this, [this, &lesson] { show(lesson); });
        connect(&entry->second, &LessonState::figureChanged, this, &Session::figureChanged);
    }
    return entry->second;
}

void Session::show(const Lesson& lesson) {
    if (std::exchange(m_current, &lesson) != &lesson)
        emit currentChanged();
}

} // namespace hillock
