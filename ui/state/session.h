#pragma once

#include "ui/state/lesson_state.h"

#include <QUndoStack>

#include <map>

namespace hillock {

/// What a user has done, apart from any widget: every lesson's inputs, one history, and the lesson on show.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    QUndoStack& history() { return m_history; }
    /// Made when first asked for.
    LessonState& state(const Lesson& lesson);
    LessonState& current() { return state(*m_current); }
    const std::map<QString, LessonState>& states() const { return m_states; }
    void show(const Lesson& lesson);

signals:
    void currentChanged();
    /// In any lesson.
    void figureChanged();

private:
    QUndoStack m_history;
    std::map<QString, LessonState> m_states;
    const Lesson* m_current;
};

} // namespace hillock
