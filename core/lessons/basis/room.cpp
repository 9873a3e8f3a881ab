#include "core/lessons/basis/basis.h"
#include "core/math/decompose.h"

namespace hillock::basis {
namespace {

/// Three patterns' coordinates along three perpendicular axes that hold them all, with every length and
/// angle kept. By Gram-Schmidt, each pattern in turn gives the next axis.
Matrix inThreeDimensions(const Matrix& patterns) {
    Matrix axes = Matrix::Zero(3, patterns.cols());
    int found = 0;
    for (int k = 0; k < patterns.rows(); ++k) {
        const Vector pattern = patterns.row(k);
        const Vector rest = pattern - axes.transpose() * (axes * pattern);
        // What is left of g, which comes last, always points up.
        if (rest.stableNorm() > 1e-7 * pattern.stableNorm())
            axes.row(k + 1 == patterns.rows() ? 2 : found++) = rest.stableNormalized();
    }
    return patterns * axes.transpose();
}

Matrix perpendicularTo(const Matrix& rows) {
    return rows.rows() == 0 ? Matrix::Identity(3, 3) : Decomposition(rows).nullSpace();
}

} // namespace

Room roomOf(const Inputs& in, const Results& out) {
    const bool isSlice = in.g.size() > 3;
    const QList<int> numbers = isSlice ? out.kept.mid(0, 2) : out.kept;
    const Eigen::Index count = numbers.size();
    Matrix patterns(count + 1, in.g.size());
    patterns.topRows(count) = out.set(numbers, Eigen::indexing::all);
    patterns.row(count) = in.g;
    if (isSlice)
        patterns = inThreeDimensions(patterns);
    patterns.conservativeResizeLike(Matrix::Zero(count + 1, 3));

    const Matrix vectors = patterns.topRows(count);
    const Vector g = patterns.row(count);
    const Results seen = analyse(
        {.g = g, .basis = Family::Custom, .vectors = vectors, .normalise = false, .analysis = in.analysis});
    const Matrix missed = perpendicularTo(vectors);
    return {isSlice, numbers, vectors, g, seen.spectrum, seen.partials, seen.error, perpendicularTo(missed),
            missed};
}

} // namespace hillock::basis
