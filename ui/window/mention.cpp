#include "ui/window/mention.h"

#include "core/tr.h"

#include <QAccessible>
#include <QFileInfo>
#include <QLabel>
#include <QTimer>

namespace hillock {

void mention(QWidget& window, const QString& text) {
    using namespace std::chrono_literals;
    delete window.findChild<QLabel*>("mention");
    auto* label = new QLabel(text, &window);
    label->setObjectName("mention");
    label->setTextFormat(Qt::PlainText);
    label->setStyleSheet(QString("border-radius: 9px; background: %1; color: %2")
                             .arg(window.palette().toolTipBase().color().name(),
                                  window.palette().toolTipText().color().name()));
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setContentsMargins(18, 10, 18, 10);
    const int width = std::min(label->sizeHint().width(), window.width() * 2 / 3);
    label->setWordWrap(width < label->sizeHint().width());
    const int height = label->heightForWidth(width);
    label->setGeometry((window.width() - width) / 2, window.height() * 3 / 4 - height, width, height);
    label->show();

    QAccessibleEvent alert(label, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    const auto timeToRead = 2s + text.size() * 50ms;
    QTimer::singleShot(timeToRead, label, &QObject::deleteLater);
}

void mentionSaved(QWidget& window, const QString& path) {
    mention(window, Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
}

} // namespace hillock
