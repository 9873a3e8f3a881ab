#pragma once

#include "core/deck/deck.h"

namespace hillock {

struct GoalSuggestion {
    QString goal;
    QString task;    ///< The goal in words, as Markdown.
    QString meaning; ///< The help of the input or result that the goal names.
};

/// A goal that `solved` meets, and the step's scene and reveal do not. It names a result if it can, since
/// reaching one takes thought, and else an input. There is none if only words or a photo differ.
std::optional<GoalSuggestion> suggestGoal(const Step& step, const Values& solved);

} // namespace hillock
