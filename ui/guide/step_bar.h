#pragma once

#include "ui/course/guide.h"

#include <QWidget>

namespace hillock {

/// A dash for each step: dark when done, and thick for the one on show. A click goes to it.
class StepBar : public QWidget {
public:
    explicit StepBar(Guide& guide);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int stepAt(int x) const;

    Guide& m_guide;
};

} // namespace hillock
