#include "ui/window/tabs.h"

#include "core/tr.h"
#include "ui/theme/text_scale.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_style.h"

#include <QPainter>
#include <QStyleOptionTab>
#include <QWheelEvent>

namespace hillock {

Tabs::Tabs(const QString& name, Look look) : m_look(look) {
    setAccessibleName(name);
    setExpanding(false);
    setUsesScrollButtons(false);
    setDrawBase(false);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Tabs::setProgress(int index, double share) {
    if (share == tabData(index).toDouble())
        return;
    setTabData(index, share);
    setTabToolTip(index, share > 0 ? Tr::tr("%1% of the guide is done").arg(qRound(100 * share)) : QString());
    update();
}

QSize Tabs::minimumTabSizeHint(int index) const {
    return tabSizeHint(index).boundedTo({40, QWIDGETSIZE_MAX});
}

QSize Tabs::fullSize(int index) const {
    const bool underlined = m_look == Look::Underlined;
    return {fontMetrics().horizontalAdvance(tabText(index)) + scaledFor(this, underlined ? 30 : 24),
            fontMetrics().height() + scaledFor(this, underlined ? 22 : 16)};
}

double Tabs::shrink() const {
    double wanted = 1;
    for (int i = 0; i < count(); ++i)
        wanted += isTabVisible(i) ? fullSize(i).width() : 0;
    return parentWidget() == nullptr
               ? 1
               : std::clamp(parentWidget()->width() / wanted, std::min(1.0, 1 / textScale(this)), 1.0);
}

QSize Tabs::tabSizeHint(int index) const {
    return {qRound(fullSize(index).width() * shrink()), fullSize(index).height()};
}

void Tabs::paintEvent(QPaintEvent*) {
    const Theme t = theme();
    const int textSize = qRound(font().pixelSize() * shrink());
    QPainter painter(this);
    if (m_look == Look::Segmented)
        paintBox(painter, expanding() ? rect() : tabRect(0) | tabRect(count() - 1), t[Role::Panel],
                 Qt::transparent, 1, 9);
    for (int i = 0; i < count(); ++i) {
        QStyleOptionTab tab;
        initStyleOption(&tab, i);
        const QRect box = tab.rect;
        if (!isTabVisible(i))
            continue;
        const bool current = i == currentIndex();
        const bool pointed = tab.state.testFlag(QStyle::State_MouseOver);
        if (m_look == Look::Segmented && current)
            paintBox(painter, box, t[Role::Ground], t[Role::Axis], 1, 9);
        else if (m_look == Look::Underlined && (current || pointed))
            painter.fillRect(box.left() + 5, box.bottom() - 2, box.width() - 10, 3,
                             t[current ? Role::Text : Role::Rule]);
        if (const double share = tabData(i).toDouble(); share > 0) {
            const QRectF track(box.center().x() - 15, 3, 32, 4);
            paintBox(painter, track, t[Role::Rule], Qt::transparent, 0, 2);
            paintBox(painter, {track.topLeft(), QSizeF(share * track.width(), 4)}, t[Role::Text],
                     Qt::transparent, 0, 2);
        }
        if (current && showsFocus(this))
            paintBox(painter, box, Qt::transparent, t[Role::Text], 2, 9);
        painter.setPen(t[current || pointed ? Role::Text : Role::Quiet]);
        painter.setFont(textFont(textSize, current && m_look == Look::Underlined));
        painter.drawText(
            box, Qt::AlignCenter | Qt::TextDontClip,
            QFontMetrics(textFont(textSize)).elidedText(tabText(i), Qt::ElideRight, box.width() - 6));
    }
}

void Tabs::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace hillock
