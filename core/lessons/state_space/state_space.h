#pragma once

#include "core/lesson/lesson.h"

#include <array>

// The rates of three neurons, each a formula in t, as one point that moves through state space.
namespace hillock::state_space {

struct Inputs {
    QString y1 = "cos(t)";
    QString y2 = "sin(t)";
    QString y3 = "cos(2t)";
    double t = 2;
    double tMax = 5;
    bool shadows = true;
    double azimuth = 120;
    double elevation = 24;
    double zoom = 1;

    std::array<QString, 3> formulas() const { return {y1, y2, y3}; }
};

/// One neuron's rate through time.
struct Trace {
    Vector rates; ///< One for each of the times. NaN is a gap: no value, a pole or a jump.
    Range range;  ///< Holds 0 and the rates, but for those that race off towards a pole.
    Maybe<double> now;
};

struct Results {
    Vector times;
    std::array<Trace, 3> traces;
    bool tooFast = false; ///< Some rate changes faster than the times can follow.
    Maybe<Vector> state;
    Maybe<double> length;
    Maybe<int> dimensions; ///< Of the smallest flat space that holds the path: 2 for a plane.
    Vector normal;         ///< Of that plane, if it is one.
};

Results compute(const Inputs& in);
Lesson lesson();

} // namespace hillock::state_space
