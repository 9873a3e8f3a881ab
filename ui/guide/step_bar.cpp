#include "ui/guide/step_bar.h"

#include "ui/theme/theme.h"
#include "ui/theme/widget_style.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace hillock {

StepBar::StepBar(Guide& guide) : m_guide(guide) {
    setFixedHeight(16);
    setCursor(Qt::PointingHandCursor);
    connect(&guide, &Guide::stepChanged, this, qOverload<>(&QWidget::update));
    connect(&guide, &Guide::answered, this, qOverload<>(&QWidget::update));
}

int StepBar::stepAt(int x) const {
    return std::clamp(x * m_guide.count() / width(), 0, m_guide.count() - 1);
}

bool StepBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    QToolTip::showText(help.globalPos(),
                       "<p>" + m_guide.deck().steps.at(stepAt(help.x())).title.toHtmlEscaped() + "</p>",
                       this);
    return true;
}

void StepBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const double pitch = static_cast<double>(width()) / m_guide.count();
    const double gap = pitch > 12 ? 4 : pitch > 4 ? 1 : 0;
    for (int i = 0; i < m_guide.count(); ++i) {
        const bool current = i == m_guide.index();
        const double thickness = current ? 10 : 4;
        const QRectF dash(i * pitch, (height() - thickness) / 2, std::max(pitch - gap, current ? 3.0 : 0.0),
                          thickness);
        const QColor ink =
            m_guide.isDone(i) ? theme()[Role::Text] : theme().faint(Role::Axis, current ? 0 : 0.45);
        paintBox(painter, dash, ink, current ? theme()[Role::Text] : Qt::transparent, current ? 1.5 : 0,
                 thickness / 2);
    }
}

void StepBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_guide.goTo(stepAt(event->position().toPoint().x()));
}

} // namespace hillock
