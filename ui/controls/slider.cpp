#include "ui/controls/slider.h"

#include "ui/paint/brush.h"
#include "ui/theme/text_scale.h"
#include "ui/theme/widget_style.h"

#include <QWheelEvent>

namespace hillock {

Slider::Slider(const QString& name, Role role) : QSlider(Qt::Horizontal), m_role(role) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QSlider::valueChanged, this, [this] { emit moved(number()); });
    connect(this, &QSlider::sliderReleased, this, &Slider::gestureEnded);
}

void Slider::setStops(Stops stops) {
    if (stops == m_stops)
        return;
    m_stops = std::move(stops);
    const QSignalBlocker quiet(this);
    setRange(0, std::max(0, static_cast<int>(m_stops.size()) - 1));
    setPageStep(std::max(1, maximum() / 10));
}

int Slider::nearestStop(double number) const {
    const auto distance = [number](double stop) { return std::abs(stop - number); };
    return static_cast<int>(std::ranges::min_element(m_stops, {}, distance) - m_stops.begin());
}

void Slider::display(double number) {
    const QSignalBlocker quiet(this);
    setValue(nearestStop(number));
}

void Slider::paintEvent(QPaintEvent*) {
    const double scale = textScale(this);
    const double length = width() / scale;
    const double margin = style()->pixelMetric(QStyle::PM_SliderLength) / 2.0;
    const double middle = height() / scale / 2;
    const auto xOf = [&](int stop) { return margin + (length - 2 * margin) * stop / std::max(1, maximum()); };
    const int zero = nearestStop(0);
    const double from = zero == 0 ? 0 : zero == maximum() ? length : xOf(zero);
    const QPointF thumb(xOf(sliderPosition()), middle);

    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    Brush brush(painter, scale * devicePixelRatio(), theme());
    brush.roundedRect({0, middle - 2, length, 4}, 2, fill(Role::Axis, 0.4));
    brush.rect(QRectF(QPointF(from, middle - 2), thumb + QPointF(0, 2)).normalized(), fill(m_role));
    if (underMouse() || isSliderDown())
        brush.circle(thumb, margin, fill(m_role, 0.2));
    if (showsFocus(this))
        brush.circle(thumb, margin - 2, line(Role::Text, 2));
    brush.circle(thumb, 7, fill(m_role, 0).opaque().outlined(2.5));
}

void Slider::wheelEvent(QWheelEvent* event) {
    event->ignore(); // The wheel scrolls the panel.
}

void Slider::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !isSliderDown())
        emit gestureEnded();
    QSlider::keyReleaseEvent(event);
}

void Slider::focusOutEvent(QFocusEvent* event) {
    emit gestureEnded();
    QSlider::focusOutEvent(event);
}

} // namespace hillock
