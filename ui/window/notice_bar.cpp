#include "ui/window/notice_bar.h"

#include "core/tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hillock {

NoticeBar::NoticeBar() : m_text(new QLabel) {
    setBackgroundRole(QPalette::ToolTipBase);
    setAutoFillBackground(true);
    m_text->setObjectName("notice");
    m_text->setForegroundRole(QPalette::ToolTipText);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QPushButton(Tr::tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 12, 6);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();
}

void NoticeBar::tell(const QString& text) {
    m_text->setText(isHidden() ? text : m_text->text() + '\n' + text);
    show();
}

} // namespace hillock
