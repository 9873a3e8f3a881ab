#pragma once

#include "ui/state/ghost.h"

class QUndoStack;
class QVariantAnimation;

namespace hillock {

/// One lesson's inputs, and the results that follow from them. Every edit in the window comes through here.
class LessonState : public QObject {
    Q_OBJECT

public:
    LessonState(const Lesson& lesson, QUndoStack& history);

    const Lesson& lesson() const { return m_lesson; }
    const Values& values() const { return m_values; }
    /// The latest results. While a heavy job runs they are those of earlier inputs, or there are none yet.
    std::shared_ptr<const Outcome> outcome() { return m_runner.outcome(); }
    const Runner& runner() const { return m_runner; }

    /// Applies the edit whole, or changes nothing and returns why. Edits from the same `gesture`
    /// make one undo step, until endGesture.
    QString edit(const Edit& edit, const void* gesture = nullptr);
    void endGesture();
    /// As edit, but kept out of the history: for a running playhead.
    QString play(const Edit& edit);
    /// One undo step to values that the lesson has checked. `name` follows "Undo" in the menu.
    void replace(const Values& values, const QString& name);
    /// As replace, but the figure takes a moment to get there, so that the eye can follow.
    void glideTo(const Values& values, const QString& name);
    /// Returns once the results are those of the inputs.
    void settle();

    Ghost& ghost() { return m_ghost; }
    /// Keeps the present inputs as a ghost, or lets the ghost go.
    void pin(bool pinned);

signals:
    /// The results or the ghost have changed.
    void figureChanged();
    void valuesChanged();
    /// Undo or redo has changed this lesson, so the user should be shown it.
    void revisited();

private:
    class Swap;

    void set(const Values& values);

    const Lesson& m_lesson;
    QUndoStack& m_history;
    Values m_values;
    Runner m_runner;
    Ghost m_ghost;
    QVariantAnimation* m_glide = nullptr;
    const void* m_gesture = nullptr;
    int m_step = 0; ///< Counts undo steps; edits with the same count merge.
};

} // namespace hillock
