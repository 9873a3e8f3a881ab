#pragma once

#include "core/lessons/sampling/sampling.h"
#include "ui/lessons/lesson_view.h"

namespace hillock::sampling {

// The sources.
void drawHat(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
void drawJar(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
void drawRaster(Figure& figure, const QRectF& box, const Inputs& in);
void drawDensity(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);

// The draws.
void drawLatest(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
void drawHistogram(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);
void drawRunningMean(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);

/// Says beside the latest draw that it goes back. The panel is in page units.
void labelDrawn(Panel& panel, QPointF drawn);

bool isJar(const Inputs& in);
bool drawsWholeNumbers(const Inputs& in);
/// A marble of kind 1 (red) or 2 (blue). One is solid and one a ring, so that colour is not all that differs.
Style marbleStyle(double kind);
Role marbleRole(double kind);
QString marbleName(double kind);
/// How many decimals show a change of `size` to two digits.
int decimalsFor(double size);
/// One draw, as it is written on a slip.
QString drawText(const Inputs& in, const Results& out, double draw);
/// "10,000".
QString countText(double count);

} // namespace hillock::sampling
