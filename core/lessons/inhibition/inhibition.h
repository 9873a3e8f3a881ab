#pragma once

#include "core/lesson/lesson.h"
#include "core/lessons/inhibition/eye.h"

// Lateral inhibition: in a row of receptors, as in the horseshoe crab's eye, and over a whole picture.
namespace hillock::inhibition {

enum class View { Bands, Settling, Edges };
enum class FieldShape { CentreSurround, Oriented };

/// How long the eye is followed, in its receptors' time constants.
constexpr double duration = 10;

/// `steps` even steps of light, from 1 upwards, each `width` receptors wide.
Vector staircase(int steps, int width);

struct Inputs {
    Vector light = staircase(4, 12);
    double strength = 0.2;
    double spread = 2.5;
    Wiring wiring = Wiring::Feedback;
    View view = View::Bands;
    int receptor = 25; ///< Past the end of the row, it is the last.
    double t = 0.6;
    Picture image{"face"};
    int size = 128;
    FieldShape field = FieldShape::CentreSurround;
    double fieldWidth = 1.2;
    double surround = 1;
    double orientation = 45;
    double slice = 0.47;
};

/// What drives the chosen receptor: its light, less its inhibition, less its own activity.
struct Balance {
    double inhibition = 0;
    double activity = 0;
    double change = 0; ///< dy/dt.
};

struct Results {
    bool stable = true;
    Maybe<Vector> response;
    Maybe<double> evenGain;
    Maybe<Vector> evenResponse; ///< What each receptor would give if its own light fell on them all.
    Maybe<double> overshoot;
    Vector eigenvalues;
    double leastEigenvalue = 0;
    int receptor = 0; ///< From 0.
    Maybe<Vector> receptiveField;
    Maybe<Vector> state;
    Maybe<Balance> settled;
    Maybe<Balance> now;

    Vector times;
    int firstTraced = 0;
    Matrix traces; ///< Rows for the chosen receptor and its neighbours; not finite once they are too large.

    Value pixels;
    Value weights;
    Value filtered;
    double weightSum = 0;
    int sliceRow = 0; ///< From 0.
};

Results compute(const Inputs& in, const Progress& progress = ignoreProgress);
Lesson lesson();

} // namespace hillock::inhibition
