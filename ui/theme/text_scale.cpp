#include "ui/theme/text_scale.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QEvent>
#include <QWidget>

namespace hillock {
namespace {

constexpr double usualFontSize = type::body - 1;

class FontFollower : public QObject {
public:
    FontFollower(QWidget& widget, std::function<void()> adapt)
        : QObject(&widget), m_adapt(std::move(adapt)) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::FontChange)
            m_adapt();
        return false;
    }

private:
    std::function<void()> m_adapt;
};

} // namespace

double textScale(const QWidget* widget) {
    // A font that the desktop chose is measured in points, and has no size in pixels.
    const int pixels = widget == nullptr ? 0 : widget->font().pixelSize();
    return pixels > 0 ? pixels / usualFontSize : 1;
}

int scaledFor(const QWidget* widget, double length) {
    return qRound(length * textScale(widget));
}

void setTextScale(QWidget& widget, double scale) {
    widget.setFont(textFont(qRound(usualFontSize * scale)));
}

double applicationTextScale() {
    return QApplication::font().pixelSize() / usualFontSize;
}

void setApplicationTextScale(double scale) {
    // Whole quarters, however the last size was rounded to pixels.
    const QFont font = textFont(qRound(usualFontSize * std::clamp(std::round(4 * scale) / 4, 1.0, 2.0)));
    if (font != QApplication::font())
        QApplication::setFont(font);
}

int sideWidth(const QWidget& window, double share, int least, int most) {
    return std::max(std::clamp(qRound(share * window.width()), least, most),
                    std::min(scaledFor(&window, least), window.width() / 4));
}

void followFont(QWidget& widget, std::function<void()> adapt) {
    adapt();
    widget.installEventFilter(new FontFollower(widget, std::move(adapt)));
}

} // namespace hillock
