#pragma once

#include "ui/state/lesson_state.h"

#include <QWidget>

class QVBoxLayout;

namespace hillock {

class MarkupLabel;

/// A widget that shows some of a lesson's inputs and proposes edits. It keeps no value of its own.
/// A refused edit is explained beneath it.
class Control : public QWidget {
public:
    /// `keys` are the inputs that it lets a user set.
    Control(LessonState& state, QStringList keys);

    const QStringList& keys() const { return m_keys; }
    /// Shows the control only while it has something to do.
    Control& onlyWhen(std::function<bool(const Values&)> applies);
    /// Shorthand for a choice, such as the view, having one of these values.
    Control& onlyWhen(const QString& key, const QStringList& choices);

    /// Brings it up to date with the lesson's inputs.
    void refresh();

protected:
    virtual void display(const Values& values) = 0;

    /// Takes its name and tooltip from that field. The first key's field is the default.
    void introduce(const Field& field);
    LessonState& state() const { return m_state; }
    /// Add child widgets and rows to this.
    QVBoxLayout& rows() const { return *m_rows; }
    /// Returns whether the edit was applied. Edits that `continue` one another are one undo step,
    /// until state().endGesture().
    bool propose(const Edit& edit, bool continues = false);
    /// As above, for an edit whose making may throw BadInput, such as reading what was typed.
    bool propose(const std::function<Edit()>& make);

private:
    void explain(const QString& refusal);

    LessonState& m_state;
    QStringList m_keys;
    std::vector<std::function<bool(const Values&)>> m_conditions;
    QVBoxLayout* m_rows;
    MarkupLabel* m_refusal = nullptr;
};

} // namespace hillock
