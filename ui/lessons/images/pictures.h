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

/// "3.1%". A share that is not quite all or none never reads as 100% or 0%.
QString percent(const Maybe<double>& share);

} // namespace hillock::images
