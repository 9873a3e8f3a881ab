#include "ui/controls/text_field.h"

#include <QKeyEvent>

#include <climits>

namespace hillock {

TextField::TextField(const QString& name, std::function<bool(const QString&)> commit) {
    setAccessibleName(name);
    setMaxLength(INT_MAX); // Too long a text is to be refused, not cut.
    setTextMargins(6, 0, 6, 0);
    connect(this, &QLineEdit::editingFinished, this, [this, commit = std::move(commit)] {
        if (isModified() && commit(text()))
            showValue();
    });
}

void TextField::display(const QString& value) {
    const bool beingTyped = hasFocus() && isModified() && value == m_value;
    m_value = value;
    if (!beingTyped && text() != value)
        showValue();
}

void TextField::showValue() {
    setText(m_value);
    if (!hasFocus())
        setCursorPosition(0);
}

bool TextField::event(QEvent* event) {
    // Until something is typed, Undo and Redo belong to the lesson.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified())
        showValue();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace hillock
