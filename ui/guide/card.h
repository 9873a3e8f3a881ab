#pragma once

#include "core/deck/prose.h"
#include "ui/theme/theme.h"

#include <QFrame>

class QPushButton;
class QVBoxLayout;

namespace hillock {

class MarkupLabel;

/// A rounded box with a headline, which holds a question. `textSize` is that of its prose, in pixels.
class Card : public QFrame {
public:
    explicit Card(int textSize);

protected:
    /// A card that is settled turns its headline white on black.
    void setHeadline(const QString& text, bool settled);
    QWidget* addProse(const Prose& prose, Role role = Role::Text);
    /// Scrolls the column that holds the card until a part of the card shows.
    void scrollTo(QWidget* part);
    QVBoxLayout& rows() const { return *m_rows; }
    int textSize() const { return m_textSize; }

    void paintEvent(QPaintEvent* event) override;

private:
    int m_textSize;
    QVBoxLayout* m_rows;
    MarkupLabel* m_headline;
    bool m_settled = false;
};

/// The button that a student is most likely to want next, which stands out.
QPushButton* newMainButton(const QString& text);

} // namespace hillock
