#pragma once

#include <QTimer>
#include <QWidget>

namespace hillock {

/// Lies over a whole window, to blank it, to dim all but a spotlight at the pointer, or to show a hint.
class Veil : public QWidget {
public:
    explicit Veil(QWidget& window);

    bool isBlank() const { return m_blank; }
    void toggleBlank();
    void toggleSpotlight();
    /// Markup, for a few seconds. Empty takes it away.
    void hint(const QString& markup);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRect spot() const;
    void paintHint(QPainter& painter) const;

    bool m_blank = false;
    bool m_spotlight = false;
    QPoint m_pointer;
    QString m_hint;
    QTimer m_hintEnds;
};

} // namespace hillock
