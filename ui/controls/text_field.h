#pragma once

#include <QLineEdit>

namespace hillock {

/// A line of text that stands for an input. What is typed counts on Enter or on leaving the field,
/// and stays there to be mended if it is refused. Escape takes it back.
class TextField : public QLineEdit {
public:
    /// `commit` returns whether the text was accepted.
    TextField(const QString& name, std::function<bool(const QString&)> commit);

    /// The text of the input's present value.
    void display(const QString& value);

    /// Makes it narrow, but never too narrow for its value: a number cut short would read as another.
    void fitNumbers();

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showValue();

    QString m_value;
    qsizetype m_digits = 0; ///< That it has room for, if it fits numbers.
};

} // namespace hillock
