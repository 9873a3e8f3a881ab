#include "ui/lessons/state_figure.h"

#include "ui/lessons/views.h"
#include "ui/plot/ghost_marks.h"

namespace hillock {

void describeState(Figure& figure, LessonState& state) {
    const LessonView& view = viewOf(state.lesson());
    const auto outcome = state.outcome();
    if (!outcome) {
        figure.title = state.runner().isBusy() ? Tr::tr("Computing…")
                                               : Tr::tr("There is not enough memory for these inputs");
        return;
    }
    view.draw(figure, *outcome);
    if (const auto ghost = state.ghost().outcome()) {
        // Drawn on the live axes, its curves reach across them.
        Figure pinned(figure.pageSize(), figure.scale(), {.heldAxes = figure.axes()});
        view.draw(pinned, *ghost);
        addGhostMarks(figure, pinned);
    }
}

} // namespace hillock
