#pragma once

#include "core/lessons/similarity/similarity.h"
#include "core/math/compare.h"
#include "core/text/legible.h"
#include "ui/lessons/lesson_view.h"
#include "ui/math/tex.h"
#include "ui/plot/plane.h"

// The five views, and the parts that they share.
namespace hillock::similarity {

void drawCompare(Figure& figure, const Inputs& in, const Results& out);
void drawAdd(Figure& figure, const Inputs& in, const Results& out);
void drawLength(Figure& figure, const Inputs& in, const Results& out);
void drawMatch(Figure& figure, const Inputs& in, const Results& out);
void drawGramSchmidt(Figure& figure, const Inputs& in, const Results& out);

/// a and b in a formula, tied to their bars and arrows.
constexpr const char* aTerm = R"(\term{a,a tip,a tip arrow}{\weight{\mathbf{a}}})";
constexpr const char* bTerm = R"(\term{b,b tip,b tip arrow}{\input{\mathbf{b}}})";

/// A vector as a row of bars.
struct Pattern {
    QString id;
    QString name; ///< Markup.
    Vector entries;
    Role role = Role::Output;
};

/// Round, and symmetric about 0, with room to write a number above a bar of that size.
Range heightsFor(double largest);
double largestEntry(const Matrix& entries);
/// Row `index`, from 0, of `count` equal rows.
QRectF rowOf(const QRectF& box, int index, int count);

/// The bars alone, in a panel with one unit for each entry.
Mark& addPatternBars(Panel& panel, const Pattern& pattern);
/// Bars with their name, their axis and, if there is room, their values.
Mark& drawPattern(Figure& figure, const QRectF& box, const Pattern& pattern, Range heights);
/// a and b, to one scale and ready to be painted.
void drawBoth(Figure& figure, const QRectF& forA, const QRectF& forB, const Inputs& in, Range heights);

/// Axes for the plane of a and b that hold the origin and these points.
Panel& drawSpan(Figure& figure, const QRectF& box, const QPolygonF& points);
/// a and b in that plane, with knobs that change them within it.
void drawArrowsOfBoth(Panel& panel, const Plane& plane);

} // namespace hillock::similarity
