#include "ui/theme/column.h"

#include <QScrollBar>
#include <QTimer>

namespace hillock {

Column::Column(QWidget* content) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    if (content != nullptr)
        replace(content);
}

void Column::replace(QWidget* content, QWidget* inView) {
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->hide(); // Or it would appear with the column, if that has not been shown yet.
        old->deleteLater();
    }
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(content);
    if (inView != nullptr) // Once it has been laid out.
        QTimer::singleShot(0, inView, [this, inView] { verticalScrollBar()->setValue(inView->y() - 4); });
}

} // namespace hillock
