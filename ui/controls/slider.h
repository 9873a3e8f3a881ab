#pragma once

#include "core/math/stops.h"
#include "ui/theme/theme.h"

#include <QSlider>

namespace hillock {

/// A slider over a list of stops, filled from zero in its role's colour.
class Slider : public QSlider {
    Q_OBJECT

public:
    Slider(const QString& name, Role role);

    void setStops(Stops stops);
    const Stops& stops() const { return m_stops; }
    int nearestStop(double number) const;
    double number() const { return m_stops.empty() ? 0 : m_stops.at(value()); }
    /// Goes to the stop nearest to `number`, and signals nothing.
    void display(double number);

signals:
    void moved(double number);
    void gestureEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Stops m_stops;
    Role m_role;
};

} // namespace hillock
