#pragma once

#include "core/lessons/neuron/neuron.h"
#include "ui/lessons/lesson_view.h"

// The parts of the neuron's three views.
namespace hillock::neuron {

/// More inputs than this are drawn as one.
constexpr int inputsDrawn = 6;

/// Inputs and synapses that meet at the cell body.
void drawSynapses(Figure& figure, const QRectF& box, const Inputs& in);
/// The products stacked into the sum. Returns the point of the page at which the sum leaves.
QPointF drawProducts(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
/// The curve of output against sum, with the dot that rides it.
Panel& drawSquash(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
/// The noisy trials, piled against the output axis of `curve`.
void drawTrials(Figure& figure, const QRectF& box, const Panel& curve, const Inputs& in, const Results& out);

void drawSweep(Figure& figure, const Inputs& in);
void drawLogic(Figure& figure, const Inputs& in, const Results& out);

/// "x₂" and "w₂" in their colours, for i from 0.
inline QString inputName(int i) {
    return QString("{input:$x_{%1}$}").arg(i + 1);
}
inline QString weightName(int i) {
    return QString("{weight:$w_{%1}$}").arg(i + 1);
}

} // namespace hillock::neuron
