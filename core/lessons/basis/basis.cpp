#include "core/lessons/basis/basis.h"

#include "core/math/decompose.h"

namespace hillock::basis {
namespace {

/// How far a cosine may lie from 0, or a length from 1. Rounding stays well inside this; 0.7071 for √½ does
/// not.
constexpr double leeway = 1e-10;

void judgeAnglesAndLengths(const Matrix& vectors, Results& out) {
    const Vector lengths = vectors.rowwise().stableNorm();
    const Matrix units = vectors.array().colwise() / (lengths.array() > 0).select(lengths, 1).array();
    const Matrix cosines = (units * units.transpose()).triangularView<Eigen::StrictlyLower>();
    int i = 0;
    int j = 0;
    out.orthogonal = cosines.cwiseAbs().maxCoeff(&j, &i) <= leeway;
    out.worstPair = {out.kept[i] + 1, out.kept[j] + 1, dot(vectors.row(i), vectors.row(j))};
    const bool unitLengths = (lengths.array() - 1).abs().maxCoeff(&i) <= leeway;
    out.worstLength = {out.kept[i] + 1, out.kept[i] + 1, lengths[i]};
    out.orthonormal = out.orthogonal && unitLengths;
}

void findSpectrum(const Inputs& in, const Matrix& vectors, Results& out) {
    const Matrix b = vectors.transpose();
    const Decomposition decomposition(b);
    const Matrix inverse = decomposition.pseudoInverse();
    const bool transposed = in.analysis == Analysis::Transpose;
    const Matrix& analysis = transposed ? vectors : inverse;
    out.rank = decomposition.rank();
    out.spectrum.resize(b.cols());
    // The pseudo-inverse of the analysis leads from a spectrum back to g.
    out.pulls = transposed ? Matrix(inverse.transpose()) : b;
    for (int k = 0; k < b.cols(); ++k) {
        out.spectrum[k] = dot(analysis.row(k), in.g);
        // In a dependent set the other entries take a share of the change.
        const double share = analysis.row(k).dot(out.pulls.col(k));
        out.pulls.col(k) *= share > leeway ? 1 / share : 0;
    }
}

void addUpTerms(const Inputs& in, const Matrix& vectors, Results& out) {
    const int count = static_cast<int>(vectors.rows());
    out.pieces = vectors.transpose() * out.spectrum.asDiagonal();
    out.partials = Matrix::Zero(in.g.size(), count + 1);
    for (int k = 0; k < count; ++k)
        out.partials.col(k + 1) = out.partials.col(k) + out.pieces.col(k);
    const Matrix residuals = chopped((-out.partials).colwise() + in.g, out.length);
    out.errors = residuals.colwise().stableNorm();
    out.reconstruction = out.partials.col(count);
    out.residual = residuals.col(count);
    out.error = out.errors[count];
    out.terms = std::min(in.terms, count);
    out.partial = out.partials.col(out.terms);
    out.partialResidual = residuals.col(out.terms);
    out.partialError = out.errors[out.terms];
}

} // namespace

Results analyse(const Inputs& in) {
    Results out;
    out.set = setOf(in);
    for (int k = 0; k < out.set.rows(); ++k)
        if (!in.drop.contains(k + 1))
            out.kept << k;
    out.focus = std::min<int>(in.focus, out.set.rows()) - 1;
    const Matrix vectors = out.set(out.kept, Eigen::indexing::all);
    if (!out.kept.isEmpty()) {
        judgeAnglesAndLengths(vectors, out);
        findSpectrum(in, vectors, out);
    }
    out.complete = out.rank == in.g.size();
    out.independent = out.rank == out.kept.size();
    out.length = in.g.stableNorm();
    out.spectrumLength = out.spectrum.stableNorm();
    addUpTerms(in, vectors, out);
    return out;
}

Results compute(const Inputs& in) {
    Results out = analyse(in);
    out.room = roomOf(in, out);
    return out;
}

} // namespace hillock::basis
