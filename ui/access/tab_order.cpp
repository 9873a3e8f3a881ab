#include "ui/access/tab_order.h"

#include <QLayout>
#include <QWidget>

namespace hillock {
namespace {

QWidgetList widgetsIn(const QLayout* layout) {
    QWidgetList widgets;
    for (int i = 0; layout != nullptr && i < layout->count(); ++i) {
        if (QWidget* widget = layout->itemAt(i)->widget())
            widgets << widget;
        else
            widgets << widgetsIn(layout->itemAt(i)->layout());
    }
    return widgets;
}

/// Everything that shows inside `parent`, in reading order.
QWidgetList shownInside(const QWidget& parent) {
    QWidgetList children = widgetsIn(parent.layout());
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!children.contains(child))
            children << child;
    QWidgetList shown;
    for (QWidget* child : std::as_const(children))
        if (child->isVisible() && !child->isWindow())
            shown << child << shownInside(*child);
    return shown;
}

} // namespace

bool tabAlongLayout(QWidget& window, bool forwards) {
    QWidgetList widgets = shownInside(window);
    if (!forwards)
        std::ranges::reverse(widgets);
    const qsizetype from = widgets.indexOf(window.focusWidget());
    for (qsizetype step = 1; from >= 0 && step < widgets.size(); ++step) {
        QWidget* widget = widgets[(from + step) % widgets.size()];
        if (widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr) {
            widget->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace hillock
