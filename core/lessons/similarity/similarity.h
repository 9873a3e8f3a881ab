#pragma once

#include "core/lesson/lesson.h"

// Patterns of activity as vectors of any dimension: added, scaled, measured and compared.
namespace hillock::similarity {

enum class View { Compare, Add, Length, Match, GramSchmidt };

/// Gram-Schmidt's steps, as the input `step` counts them.
enum Step { Start, FirstUnit, Shadow, Remainder, SecondUnit };

struct Inputs {
    Vector a = vec({0.5, 1, 1.5, 1, 0.5, -0.5, -1, -0.5});
    Vector b = vec({-0.5, 1, 1, 1, 1, 1, -1, 1});
    Vector towards; ///< Picks the plane while a and b lie on one line.
    double scale = -1;
    double p = 1.5;
    Vector wanted = vec({0, -1, -2, 0, 2, 4, 4, 2, 0, -2, -1, 0}); ///< The template.
    Matrix candidates = mat({{0, -1, -1, 0, 2, 4, 3, 2, 1, -2, -1, 0},
                             {0, 0, 0, -1, -2, 0, 2, 4, 4, 2, 0, -2},
                             {1, 1, 1, 2, 3, 3, 3, 3, 2, 1, 1, 1},
                             {0, 1, 2, 0, -2, -4, -3, -2, 0, 2, 1, 1}});
    int stretched = 3;
    double stretch = 2;
    bool equalLength = false;
    int step = FirstUnit;
    View view = View::Compare;
};

/// A plane through a and b, with the first axis along a and b on the positive side of the second.
/// Where they span less than a plane, it is the one that also holds `towards`, or else any.
struct Plane {
    Vector along;
    Vector across; ///< Zero if patterns have one entry.
    Vector a;      ///< These two are pairs of coordinates.
    Vector b;

    /// An entry that is only rounding error is exactly 0.
    Vector patternAt(double x, double y) const;
};

/// The candidates by one measure.
struct Ranking {
    std::vector<Maybe<double>> scores;
    std::vector<int> places; ///< From 1, and shared in a tie; 0 without a score.
};

struct Contest {
    Matrix patterns; ///< The candidates, after stretching or at equal length.
    Vector gains;    ///< What each was multiplied by.
    Vector lengths;
    Ranking byDot;
    Ranking byCosine;
    Ranking byDistance;
};

struct Results {
    Vector sum;
    Vector scaled;
    Vector products;
    double dot = 0;
    double normA = 0;
    double normB = 0;
    double distance = 0;
    Maybe<Vector> unitA;
    Maybe<double> cosine;
    Maybe<double> angle;
    Maybe<double> correlationDistance;

    Maybe<Vector> shadow;    ///< The part of b along a.
    Maybe<Vector> remainder; ///< The rest of b.
    Maybe<Matrix> orthonormal;
    Plane plane;

    Contest contest;
    Maybe<Vector> dots;
    Maybe<Vector> cosines;
    Maybe<Vector> distances;
    Maybe<double> bestDot;
    Maybe<double> bestCosine;
    Maybe<double> bestDistance;
};

/// 1 − Pearson's r, which is the cosine between the patterns once each has lost its mean.
Maybe<double> correlationDistance(const Vector& a, const Vector& b);
/// Two orthonormal rows, from a and then b.
Maybe<Matrix> gramSchmidt(const Vector& a, const Vector& b);
Plane planeOf(const Vector& a, const Vector& b, const Vector& towards = {});
/// b at its present length, turned in its plane to that many degrees from a.
Vector turnedB(const Vector& a, const Vector& b, double degrees, const Vector& towards = {});

/// The point of the p-norm's unit ball, in two dimensions, that lies in a direction other than zero.
Vector onUnitBall(const Vector& direction, double p);
/// The p whose unit ball passes through (corner, corner), for a corner from ½ up to, but not including, 1.
double pThrough(double corner);

Contest rankCandidates(const Inputs& in);
Maybe<Vector> scoresOf(const Ranking& ranking);
/// The number, from 1, of the candidate that alone comes first.
Maybe<double> winnerOf(const Ranking& ranking);

Results compute(const Inputs& in);
Lesson lesson();

} // namespace hillock::similarity
