#pragma once

#include "core/lesson/lesson.h"
#include "core/lessons/memory/patterns.h"

// A Hebbian memory: W = Σ target · keyᵀ, and recall = W · cue, with keys and cue scaled to unit length.
namespace hillock::memory {

enum class View { Recall, Learn, Damage };

struct Inputs {
    Matrix keys = stripedKeys(3);
    Matrix targets = drawings(3);
    Vector cue = withoutCorner(stripedKeys(1).row(0));
    double damage = 0;
    int seed = 1;
    int unlearned = 0; ///< Counted from the end, so that any number of pairs is all learned by default.
    int pair = 1;
    View view = View::Recall;
};

/// What comes back with a share of the synapses cut.
struct Fading {
    double damage = 0;
    Vector recall;
    Maybe<double> match;    ///< With the target whose key is nearest to the cue.
    Maybe<double> strength; ///< Its length, as a share of the length with nothing cut.
};

struct Results {
    int stored = 0;
    Matrix unitKeys;
    Matrix lastAdded; ///< The outer product of the last pair that was learned.
    Matrix intact;    ///< W before any damage.
    Matrix weights;
    int cut = 0;
    Maybe<double> keyOverlap;

    Maybe<Vector> overlap; ///< Of the cue with each key.
    Maybe<Vector> recall;
    std::vector<Maybe<double>> matches; ///< One blank target leaves the others defined.
    Maybe<Vector> match;
    Maybe<double> bestMatch;
    Maybe<int> best;

    int nearestKey = 0;         ///< From 0.
    std::vector<Fading> fading; ///< From none cut to all, in the damage view.
};

constexpr int fadingSteps = 50;

/// The cue with a random quarter of its remaining entries blank. One always stays.
Vector partlyErased(Vector cue, int seed);
/// Keys or targets cut short, or lengthened with ready-made ones, to that many rows.
Matrix keysFor(const Matrix& keys, int pairs);
Matrix targetsFor(const Matrix& targets, int pairs);

Results compute(const Inputs& in);
Lesson lesson();

} // namespace hillock::memory
