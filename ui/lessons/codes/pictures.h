#pragma once

#include "core/lessons/codes/codes.h"
#include "ui/lessons/lesson_view.h"

// The parts of the five views. Relatives and neurons count from 1.
namespace hillock::codes {

constexpr std::array bothCodes{Code::Grandmother, Code::Walsh};

QString titleOf(Code code);
/// The code's key, for the ids of its marks.
QString idOf(Code code);
/// Markup for a relative's name.
QString nameIn(const Inputs& in, int item);
/// A neuron's activity as it is written: 0 and 1, or +1 and −1.
QString activityText(Code code, double activity);

Mark& drawFace(Panel& page, const QRectF& rect, const Inputs& in, int item, bool faded = false);
/// The relatives down `gutter`, each level with their row, and a band across `rows` behind the one in view.
void drawRelatives(Panel& page, const QRectF& gutter, const QRectF& rows, const Inputs& in);
/// The whole family in `box`, with all but `present` faded.
void drawLineUp(Panel& page, const QRectF& box, const Inputs& in, const QList<int>& present);

/// The two codes' places on either side of the relatives.
struct Sides {
    explicit Sides(const QRectF& area);
    QRectF of(Code code) const { return code == Code::Walsh ? right : left; }

    QRectF left;
    QRectF gutter;
    QRectF right;
};

/// A code as a table, with a row for each relative. Rows other than `strong` are faded.
void drawCells(Panel& page, const QRectF& box, Code code, const Matrix& patterns, const QList<int>& strong);

/// The views with electrodes and with lesions.
void drawProbing(Figure& figure, const Inputs& in, const Results& out);
void drawNoise(Figure& figure, const Inputs& in, const Results& out);
void drawWaves(Figure& figure, const Inputs& in, const Results& out);
void drawProducts(Figure& figure, const Inputs& in, const Results& out);

} // namespace hillock::codes
