#pragma once

#include "core/lessons/noise/noise.h"
#include "ui/lessons/lesson_view.h"

namespace hillock::noise {

/// Poisson bars under the Gaussian's density.
Panel& drawProbability(Figure& figure, const QRectF& box, Range counts, const Inputs& in, const Results& out);
/// The Poisson's staircase and the Gaussian's S-curve.
Panel& drawCumulative(Figure& figure, const QRectF& box, Range counts, const Inputs& in, const Results& out);
/// The strip of differences between the two.
void drawGaps(Figure& figure, const QRectF& box, Range counts, const Inputs& in, const Results& out);
/// The two markers, in a row above `plot`.
void drawMarkers(Figure& figure, const Panel& plot, const Inputs& in);

/// The variance, and the chance of the marked counts by each distribution.
std::vector<Readout> readouts(const Inputs& in, const Results& out);

/// f over `counts`, with its points crowded where the Gaussian bends, however narrow that is.
QPolygonF gaussianGraph(Range counts, double mean, double sd, double (*f)(double mean, double sd, double x));
/// The counts that lie in the panel.
std::vector<Count> countsIn(const Panel& panel, const Results& out);
/// Whether counts lie far enough apart for outlines and dots.
bool isRoomy(const Panel& panel);
double barWidth(const Panel& panel);
/// The Gaussian's area over the shaded range.
const Maybe<double>& shadedArea(const Inputs& in, const Results& out);
/// Three decimals, or three digits where those would show as 0.
QString chanceText(const Maybe<double>& chance);

/// How far above a plot the markers sit.
constexpr double markerRise = 30;

} // namespace hillock::noise
