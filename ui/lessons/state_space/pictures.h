#pragma once

#include "core/lessons/state_space/state_space.h"
#include "ui/lessons/lesson_view.h"

namespace hillock::state_space {

/// A longer path is drawn one pixel wide: thick lines would be a tangle, and slow to paint.
constexpr int manyTimes = 2500;

/// The path in its room. Returns the neuron, from 0, whose axis points at the eye.
std::optional<int> drawRoom(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
/// Three neurons and their rates under one time cursor. The `unseen` one is greyed.
void drawTraces(Figure& figure, const QRectF& box, const Inputs& in, const Results& out,
                std::optional<int> unseen);

/// A neuron's axis, which is the same in the room and beside its trace.
Axis rateAxis(const Trace& trace, int neuron);

} // namespace hillock::state_space
