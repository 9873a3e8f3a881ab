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
    int nearestStop(double number) const;

    Stops m_stops;
    Role m_role;
};

} // namespace hillock
