#include "ui/guide/card.h"

#include "ui/math/prose_label.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/text_scale.h"
#include "ui/theme/widget_style.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace hillock {

Card::Card(int textSize)
    : m_textSize(textSize),
      m_rows(new QVBoxLayout(this)),
      m_headline(new MarkupLabel({}, Role::Text, {.size = textSize - 1, .bold = true})) {
    const int margin = textSize * 4 / 5;
    auto* gap = new QSpacerItem(0, 0);
    followFont(*this, [this, margin, gap] {
        m_rows->setContentsMargins(QMargins(margin, margin * 2 / 3, margin, margin) * textScale(this));
        m_rows->setSpacing(scaledFor(this, m_textSize) / 2);
        gap->changeSize(0, m_rows->spacing(), QSizePolicy::Minimum, QSizePolicy::Fixed);
    });
    m_headline->setObjectName("headline");
    m_rows->addWidget(m_headline);
    m_rows->addSpacerItem(gap);
}

void Card::setHeadline(const QString& text, bool settled) {
    m_settled = settled;
    setAccessibleName(text);
    m_headline->setMarkup(literal(text));
    m_headline->setRole(settled ? Role::Ground : Role::Text);
    update();
}

QWidget* Card::addProse(const Prose& prose, Role role) {
    auto* view = new ProseLabel(prose, {m_textSize, role});
    m_rows->addWidget(view);
    if (accessibleDescription().isEmpty()) // The question comes first.
        setAccessibleDescription(view->text());
    return view;
}

void Card::scrollTo(QWidget* part) {
    QTimer::singleShot(0, part, [this, part] { // Once it has been laid out.
        for (QWidget* above = parentWidget(); above != nullptr; above = above->parentWidget())
            if (auto* column = qobject_cast<QScrollArea*>(above))
                column->ensureWidgetVisible(part, 0, m_rows->contentsMargins().bottom());
    });
}

void Card::paintEvent(QPaintEvent*) {
    constexpr double radius = 10;
    const Theme t = theme();
    QPainter painter(this);
    paintBox(painter, rect(), t[Role::Ground], t[m_settled ? Role::Text : Role::Rule], m_settled ? 1.5 : 1,
             radius);
    painter.setClipRect(0, 0, width(), m_headline->geometry().bottom() + m_rows->contentsMargins().top());
    paintBox(painter, rect(), t[m_settled ? Role::Text : Role::Grid], Qt::transparent, 0, radius);
}

QPushButton* newMainButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setDefault(true);
    return button;
}

} // namespace hillock
