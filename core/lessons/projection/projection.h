#pragma once

#include "core/lesson/lesson.h"

// What one linear neuron sees of an input x in the plane: the number w·x, and the arrow z = (x·w / w·w) w.
namespace hillock::projection {

struct Inputs {
    Vector x = vec({0.85, 1.7});
    Vector w = vec({2, 1}).normalized();
    bool holdLength = false;
    bool unitW = false;
    bool snapToGrid = false;
    bool levelLine = true;
};

struct Results {
    Vector w; ///< The weights in use, which have length 1 if they are held there.
    double dot = 0;
    double lengthX = 0;
    double lengthW = 0;
    double peak = 0; ///< The greatest response to any input as long as x.
    double distance = 0;
    Maybe<Vector> z;
    Maybe<Vector> zMinusX;
    Maybe<double> signedLength;
    Maybe<double> across; ///< How far x lies to the left of the line along w.
    Maybe<double> cosine;
    Maybe<double> angle;
    Maybe<double> turn; ///< The angle, negative if x is clockwise from w.
};

/// x at its present length, turned anticlockwise from w by that many degrees.
Vector turnedTo(const Inputs& in, double degrees);
/// x moved at right angles to w, until it lies that far to the left of the line along w.
Vector slidTo(const Inputs& in, double across);
/// The response to x when it is turned that many degrees from w.
double responseAt(const Results& out, double degrees);

/// The degrees by which an arrow turns at a time.
double turningStep(const Inputs& in);
/// Where a tip ends up when it is dragged to `to`: on a multiple of `step`, or on the circle it is held to.
Vector draggedX(const Inputs& in, const Vector& to, double step);
Vector draggedW(const Inputs& in, const Vector& to, double step);

Results compute(const Inputs& in);
Lesson lesson();

} // namespace hillock::projection
