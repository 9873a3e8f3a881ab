#pragma once

#include "core/lesson/lesson.h"

// A pattern g is taken apart into a spectrum s, one number for each vector b of a set,
// and put together again as Σ s·b. With the vectors as the columns of B, that is B s.
namespace hillock::basis {

enum class View { Spectrum, Terms, Room };
enum class Family { Cartesian, Walsh, Fourier, Cosine, Haar, Custom };
/// s = Bᵀ g, or s = B⁺ g.
enum class Analysis { Transpose, Inverse };

struct Inputs {
    Vector g = vec({2, 6, 1, 7, 11, 4, 13, 29});
    Family basis = Family::Walsh;
    Matrix vectors =
        Matrix::Ones(8, 8).triangularView<Eigen::Upper>(); ///< Steps: complete, but not orthogonal.
    bool normalise = true;
    QList<int> drop;
    Analysis analysis = Analysis::Transpose;
    double skew = 0; ///< Degrees.
    bool extra = false;
    View view = View::Spectrum;
    int terms = 3;
    int focus = 1;
    double azimuth = -20;
    double elevation = 22;
    double zoom = 1;
};

/// The entry of the table of dot products that lies furthest from an orthonormal set's. Vectors count from 1.
struct Flaw {
    int first = 0;
    int second = 0;
    double value = 0; ///< Their dot product or, for one vector, its length.
};

/// The lesson in three dimensions. Longer patterns are seen in the space that g spans with two of the
/// vectors.
struct Room {
    bool isSlice = false;
    QList<int> numbers; ///< Of the vectors in it, from 0.
    Matrix vectors;     ///< Rows.
    Vector g;
    Vector spectrum;
    Matrix partials; ///< As in Results.
    double error = 0;
    Matrix span;   ///< Orthonormal rows: none for a point, then a line, a floor, the whole room.
    Matrix missed; ///< The directions perpendicular to those.
};

struct Results {
    Matrix set;      ///< Every vector as a row, dropped or not.
    QList<int> kept; ///< Its rows that are in use, from 0.
    int focus = 0;   ///< Its row in focus, from 0.
    Vector spectrum;
    Vector reconstruction;
    Vector residual; ///< g − reconstruction.
    double error = 0;
    double length = 0; ///< Of g.
    double spectrumLength = 0;

    int rank = 0;
    bool orthogonal = true;
    bool orthonormal = true;
    bool complete = false;
    bool independent = true;
    Flaw worstPair;
    Flaw worstLength;

    Matrix pieces;   ///< The terms as columns: each kept vector times its entry.
    Matrix partials; ///< Column k is the sum of the first k terms, from none to all.
    Vector errors;   ///< Of each of those.
    int terms = 0;   ///< As asked for, or all if there are fewer.
    Vector partial;
    Vector partialResidual;
    double partialError = 0;
    Matrix pulls; ///< Adding column k to g raises the spectrum's entry k by 1. It is 0 for a zero vector.
    Room room;
};

bool needsPowerOfTwo(Family family);
/// A built-in family's `size` vectors as rows, before they are normalised. Each has 1 as its amplitude.
Matrix familyOf(Family family, int size);
/// How many vectors there are before any is dropped.
int vectorCount(const Inputs& in);
/// Those vectors as rows: skewed, added to and normalised as asked.
Matrix setOf(const Inputs& in);
/// Everything but the room.
Results analyse(const Inputs& in);
Room roomOf(const Inputs& in, const Results& out);

Results compute(const Inputs& in);
Lesson lesson();

} // namespace hillock::basis
