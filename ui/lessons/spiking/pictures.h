#pragma once

#include "core/lessons/spiking/spiking.h"
#include "ui/lessons/lesson_view.h"

namespace hillock::spiking {

/// The voltage through time, under its train of spikes.
void drawVoltage(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
/// The rate against the current, with the neuron as a dot on it.
void drawRate(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);

inline Curve curveThrough(const std::vector<Sample>& samples) {
    Curve curve;
    curve.points.reserve(std::ssize(samples));
    for (const Sample& sample : samples)
        curve.points << QPointF(sample.at, sample.value);
    return curve;
}

/// Sets a number to where a drag has taken it, as far as its limits allow.
Edit draggedTo(const QString& key, double value, double step);

} // namespace hillock::spiking
