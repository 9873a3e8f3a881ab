#pragma once

#include "core/lesson/lesson.h"
#include "core/text/format.h"
#include "core/tr.h"
#include "ui/controls/controls.h"
#include "ui/plot/figure.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"

namespace hillock {

/// The view half of a lesson.
struct LessonView {
    QString id; ///< Of its lesson in core.
    std::function<void(Figure&, const Outcome&)> draw;
    std::function<void(Controls&)> controls;
    QString idea;      ///< Markup: the lesson in a few sentences.
    QStringList tries; ///< Markup: things to do in the figure.
};

/// Lets a view's drawing function take its lesson's own structs.
template <class Inputs, class Results>
auto typed(void (*draw)(Figure&, const Inputs&, const Results&)) {
    return [draw](Figure& figure, const Outcome& outcome) {
        draw(figure, std::any_cast<const Inputs&>(outcome.inputs),
             std::any_cast<const Results&>(outcome.results));
    };
}

} // namespace hillock
