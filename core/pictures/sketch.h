#pragma once

#include "core/math/vectors.h"

#include <QPointF>

#include <vector>

namespace hillock {

/// Draws smooth-edged grey shapes into a matrix. Positions run from (0, 0) at the top left to (1, 1).
class Sketch {
public:
    /// A grey that changes steadily from its value at a shape's centre, as if lit from one side.
    struct Shade {
        double grey = 0;
        QPointF slope;
    };

    Sketch(int side, Shade ground);

    /// `blur` is the width of its edge, which is otherwise one pixel.
    void ellipse(QPointF centre, QPointF radii, Shade shade, double blur = 0);
    /// Straight lines from point to point, with round ends.
    void stroke(const std::vector<QPointF>& points, double width, double grey);
    /// A stroke that bends towards `bend`.
    void curve(QPointF from, QPointF bend, QPointF to, double width, double grey);

    Matrix greys() const { return m_greys.cwiseMax(0).cwiseMin(1); }

private:
    /// `outside` gives a point's distance from the shape's edge, which is negative inside it.
    template <class Distance>
    void cover(QPointF centre, QPointF reach, Shade shade, double blur, Distance outside);

    Matrix m_greys;
};

} // namespace hillock
