#pragma once

#include "core/lessons/basis/basis.h"
#include "ui/lessons/lesson_view.h"

// The parts of the basis lesson's three views.
namespace hillock::basis {

/// Orthogonal, orthonormal, complete and independent, each with why. Returns the room above them.
QRectF drawBadges(Figure& figure, const Inputs& in, const Results& out);
/// Each vector beside its bar of the spectrum.
void drawVectors(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);

/// A small picture of a pattern, without axes. Returns its bars.
Mark& drawSketch(Figure& figure, const QString& id, const QRectF& box, const Vector& pattern, double reach,
                 Style style);
/// g, to paint.
void drawPattern(Figure& figure, const QRectF& box, const Vector& g);
/// A sum of terms as bars, under g's outline, with the residual between them. The axis also holds `others`.
void drawRebuilt(Figure& figure, const QRectF& box, const Vector& g, const Vector& sum,
                 const Vector& residual, const Matrix& others);

void drawTerms(Figure& figure, const Inputs& in, const Results& out);
void drawRoom(Figure& figure, const QRectF& box, const Inputs& in, const Results& out);

/// The formulas under whichever view is on show.
std::vector<Readout> readoutsOf(const Figure& figure, const Inputs& in, const Results& out);

/// A tick box that drops vector k or brings it back. Vectors count from 0 here and below.
void drawKeepBox(Panel& page, QPointF at, const Inputs& in, int k);

inline QString vectorName(int k) {
    return QString("{weight:$*b*_{%1}$}").arg(k + 1);
}
inline QString entryName(int k) {
    return QString("{output:$s_{%1}$}").arg(k + 1);
}
/// Of the knob on its bar of the spectrum.
inline QString entryId(int k) {
    return QString("s%1").arg(k + 1);
}

} // namespace hillock::basis
