#pragma once

#include "core/lessons/memory/memory.h"
#include "ui/lessons/lesson_view.h"
#include "ui/math/tex.h"
#include "ui/plot/picture_tile.h"

// The parts of the memory's three views. Pairs count from 0.
namespace hillock::memory {

/// The largest size among the entries, or 1 if all are 0: the value that takes the full colour.
double reachOf(const Matrix& entries);
/// A recall is drawn on the targets' scale, so that a weak one looks weak.
double recallReach(const Inputs& in, const Vector& recall);

/// A vector of any length, folded row by row into a picture in `square`.
/// With `change`, which is given an entry and its new value, it can be painted.
Mark& drawPattern(Figure& figure, const QRectF& square, const TileCaption& caption, const Vector& pattern,
                  Role role, double reach, const std::function<Change(int, double)>& change = {});
/// What comes back, or why nothing can.
void drawRecalled(Figure& figure, const QRectF& square, const Inputs& in, const Results& out);
/// A matrix with a row for each target pixel and a column for each key pixel.
Mark& drawWeights(Figure& figure, const QRectF& rect, const TileCaption& caption, const Matrix& weights,
                  double reach);
/// W as it is now, with how many of its synapses are cut.
void drawMemory(Figure& figure, const QRectF& square, const Results& out);

/// There is always room for this many pairs.
constexpr int fewestShown = 4;

/// The few pairs that there is room for, side by side, among them `wanted`.
struct Shelf {
    Shelf(const QRectF& room, int pairCount, int wanted);
    QRectF placeOf(int pair) const;
    /// "Pairs 4 to 6 of 20", or `whole` if all are in sight.
    QString title(const QString& whole) const;

    QRectF box;
    int pairs;
    int places;
    int first;
    int end;
};

/// A paintable key and its target across the top of `box`, at most `tallest` high. Returns the room below
/// them.
QRectF drawPair(Figure& figure, const QRectF& box, double tallest, const Inputs& in, int pair);

void drawRecall(Figure& figure, const Inputs& in, const Results& out);
void drawLearning(Figure& figure, const Inputs& in, const Results& out);
void drawDamage(Figure& figure, const Inputs& in, const Results& out);

} // namespace hillock::memory
