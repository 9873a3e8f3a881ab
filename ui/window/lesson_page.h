#pragma once

#include "ui/window/figure_pane.h"

namespace hillock {

/// One tab: a lesson's figure, with its presets and controls on the right.
class LessonPage : public QWidget {
public:
    explicit LessonPage(LessonState& state);

    Canvas& canvas() const { return m_pane->canvas(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitControls();

    FigurePane* m_pane;
    QWidget* m_controls;
};

} // namespace hillock
