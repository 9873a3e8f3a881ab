#pragma once

#include "core/lessons/inhibition/inhibition.h"
#include "ui/lessons/lesson_view.h"

namespace hillock::inhibition {

/// From the bottom up: a strip of greys, its light, one receptive field, and the response.
void drawBands(Figure& figure, const Inputs& in, const Results& out);
/// The activity at one moment, one receptor's course in time, and the eigenvalues that decide it.
void drawSettling(Figure& figure, const Inputs& in, const Results& out);
/// A picture, a field, the filtered picture, and one row of both.
void drawEdges(Figure& figure, const Inputs& in, const Results& out);
/// The formulas under whichever of those is shown.
std::vector<Readout> readouts(const Figure& figure, const Inputs& in, const Results& out);

// Parts that several of those share.

/// Entry i at x = i + 1.
QPolygonF alongRow(const Vector& values);
/// Entry i as a level line that is one receptor wide.
QPolygonF inSteps(const Vector& values);
Axis receptorAxis(const Vector& light, bool shown);
/// A round range that holds 0 and the values, with room above them for a label.
Range rangeAround(const Vector& values);
/// The pill that chooses a receptor, at height y.
void drawReceptorPill(Panel& panel, double y, int receptor);

} // namespace hillock::inhibition
