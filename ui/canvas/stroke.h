#pragma once

#include "core/lesson/lesson.h"
#include "ui/canvas/pointing.h"

namespace hillock {

/// One stroke of paint over bars or a grid. It keeps the picture that it began on, and proposes only
/// values that the input allows.
class Stroke {
public:
    /// On a grid, a `negative` stroke paints the low end of its range.
    Stroke(const Lesson& lesson, const Hit& start, bool negative);

    /// Paints all that lies between two points of the page.
    Edit along(const QLineF& path) const;
    /// Raises the first cell by that many steps of an arrow key.
    Edit raised(int steps) const;

private:
    Edit overBars(const Bars& bars, const QLineF& path) const;
    Edit overGrid(const QLineF& path) const;
    /// The values that the picture can show.
    Range shown() const;
    double firstValue() const;
    Change change(int cell, double value) const;

    const Field& m_field;
    Panel m_units;
    Mark m_mark;
    int m_first;
    bool m_negative;
};

} // namespace hillock
