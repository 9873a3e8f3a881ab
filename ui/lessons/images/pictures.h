#pragma once

#include "core/lessons/images/images.h"
#include "ui/lessons/lesson_view.h"
#include "ui/plot/picture_tile.h"

namespace hillock::images {

/// The picture, its neural image and its reconstruction, above one neuron's fields and the error.
void drawNeurons(Figure& figure, const Inputs& in, const Results& out);
/// Four bases with the same number of neurons each.
void drawCompare(Figure& figure, const Inputs& in, const Results& out);
/// Four patches, their sum, and the sum as a vector.
void drawBuild(Figure& figure, const Inputs& in, const Results& out);

/// The formulas under whichever view is on show.
std::vector<Readout> readoutsOf(const Figure& figure, const Inputs& in, const Results& out);
/// The column and row, from 0, of the neuron under the pointer or else of the chosen one.
QPoint neuronOnShow(const Figure& figure, const Inputs& in);

/// "3.1%". A share that is not quite all or none never reads as 100% or 0%.
QString percent(const Maybe<double>& share);

} // namespace hillock::images
