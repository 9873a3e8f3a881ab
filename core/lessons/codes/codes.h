#pragma once

#include "core/lesson/lesson.h"
#include "core/lessons/codes/names.h"
#include "core/math/walsh.h"

// Two ways for n neurons to stand for n relatives: one neuron each, or one Walsh pattern each.
// Inputs and lists of results count from 1; rows and columns of matrices from 0.
namespace hillock::codes {

enum class View { Electrodes, Lesions, Noise, Waves, Products };
enum class Code { Grandmother, Walsh };

struct Inputs {
    Code code = Code::Walsh;
    int size = 8;
    WalshOrder order = WalshOrder::BitReversed;
    int item = 2;
    int other = 1;
    QList<int> lesions;
    QList<int> electrodes{2};
    double sigma = 0.3;
    int seed = 1;
    QStringList names = usualNames().first(8);
    View view = View::Electrodes;
};

/// One noisy look at the relative in view.
struct Trial {
    Vector clean; ///< The unit-length pattern, after lesions.
    Vector noisy;
    Maybe<int> decoded;
};

/// The share of noisy trials that are decoded rightly, at evenly spaced noise levels from 0.
struct AccuracyCurve {
    Vector sigmas;
    Vector accuracies;
};

/// All that is known about one of the two codes.
struct Analysis {
    Matrix patterns;  ///< A row for each relative and a column for each neuron.
    Matrix surviving; ///< With lesioned neurons silent.
    Matrix gram;
    QList<int> signChanges;
    QList<int> lost;
    int leastDifference = 0; ///< The fewest neurons that tell a pattern from another, or from silence.
    QList<int> candidates;
    QList<int> narrowing; ///< How many relatives fit with no electrode, the first, the first two …
    double accuracy = 0;
    AccuracyCurve curve; ///< Only in the noise view.
    Trial trial;

    int recognisable() const { return static_cast<int>(patterns.rows() - lost.size()); }
};

struct Results {
    Analysis grandmother;
    Analysis walsh;
    const Analysis& of(Code code) const { return code == Code::Walsh ? walsh : grandmother; }

    // Of the code that was asked for.
    Matrix patterns;
    Matrix gram;
    QList<int> signChanges;
    double dot = 0;
    int recognisable = 0;
    QList<int> lost;
    QList<int> candidates;
    int candidateCount = 0;
    double accuracy = 0;
    Maybe<int> decoded;

    int electrodeCount = 0;
    int lesionCount = 0;
};

/// The other relatives whose surviving pattern is the same as this one's.
QList<int> lookalikes(const Matrix& surviving, int item);
/// What each neuron adds to the dot product of two relatives' patterns.
Vector products(const Matrix& patterns, int item, int other);

Results compute(const Inputs& in, const Progress& progress = ignoreProgress);
Lesson lesson();

} // namespace hillock::codes
