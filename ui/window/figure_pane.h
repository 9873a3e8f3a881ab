#pragma once

#include "ui/canvas/canvas.h"
#include "ui/state/lesson_state.h"

class QBoxLayout;

namespace hillock {

/// Draws the lesson as it stands, and edits it.
Canvas* newCanvas(LessonState& state);
/// Appears once the runner has been busy for long enough to notice.
QWidget* newProgressBar(const Runner& runner);

/// A lesson's live figure, under its title and the switch between its views.
class FigurePane : public QWidget {
public:
    explicit FigurePane(LessonState& state);

    Canvas& canvas() const { return *m_canvas; }
    /// For controls that belong with the picture, such as a player.
    QBoxLayout& belowFigure() const { return *m_below; }

private:
    Canvas* m_canvas;
    QBoxLayout* m_below;
};

} // namespace hillock
