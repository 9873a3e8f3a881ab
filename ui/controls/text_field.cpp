#include "ui/controls/text_field.h"

#include <QKeyEvent>

#include <climits>

namespace hillock {
namespace {

constexpr qsizetype usualDigits = 6;

} // namespace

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
    if (const qsizetype digits = std::max(usualDigits, value.size());
        m_digits > 0 && std::exchange(m_digits, digits) != digits)
        updateGeometry();
    if (!beingTyped && text() != value)
        showValue();
}

void TextField::fitNumbers() {
    m_digits = usualDigits;
    setAlignment(Qt::AlignRight);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize TextField::sizeHint() const {
    const QSize usual = QLineEdit::sizeHint();
    return m_digits == 0
               ? usual
               : QSize(fontMetrics().horizontalAdvance(QString(m_digits, '0')) + 22, usual.height());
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
