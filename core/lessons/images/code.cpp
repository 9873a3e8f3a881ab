#include "core/lessons/images/code.h"

#include "core/math/image_transforms.h"
#include "core/math/walsh.h"

namespace hillock::images {
namespace {

// Along a line of pixels, the patches are the columns of B, where B(i, j) = overlap^|i − j|.

/// m B: light spreads to the right, and then to the left.
void spreadAlongRows(Matrix& m, double overlap) {
    const Eigen::Index last = m.cols() - 1;
    for (Eigen::Index c = 1; c <= last; ++c)
        m.col(c) += overlap * m.col(c - 1);
    for (Eigen::Index c = last - 1; c >= 0; --c)
        m.col(c) = (1 - overlap * overlap) * m.col(c) + overlap * m.col(c + 1);
}

/// m B⁻¹: those steps undone. Each pixel loses a share of its two neighbours: a centre and a surround.
void unspreadAlongRows(Matrix& m, double overlap) {
    const Eigen::Index last = m.cols() - 1;
    for (Eigen::Index c = 0; c < last; ++c)
        m.col(c) = (m.col(c) - overlap * m.col(c + 1)) / (1 - overlap * overlap);
    for (Eigen::Index c = last; c > 0; --c)
        m.col(c) -= overlap * m.col(c - 1);
}

Matrix alongBothSides(void (*alongRows)(Matrix&, double), Matrix m, double overlap) {
    for (int pass = 0; pass < 2; ++pass) {
        alongRows(m, overlap);
        m.transposeInPlace();
    }
    return m;
}

/// The length of each patch before it is scaled to 1. Those near an edge are cut short.
Matrix patchLengths(Eigen::Index size, double overlap) {
    Matrix squares = Matrix::Ones(1, size);
    spreadAlongRows(squares, overlap * overlap);
    const Vector lengths = squares.transpose().cwiseSqrt();
    return lengths * lengths.transpose();
}

/// Entry k is the row of the Hadamard matrix that changes sign k times.
std::vector<int> bySignChanges(Eigen::Index size) {
    std::vector<int> rows(size);
    for (int k = 0; k < size; ++k)
        rows[k] = hadamardRow(static_cast<int>(size), WalshOrder::Sequency, k);
    return rows;
}

Matrix oneNeuron(int size, int row, int column) {
    Matrix s = Matrix::Zero(size, size);
    s(row, column) = 1;
    return s;
}

} // namespace

Matrix Code::analyse(Matrix picture) const {
    const Eigen::Index size = picture.rows();
    switch (basis) {
    case Basis::Pixels:
        break;
    case Basis::Patches:
        if (analysis == Analysis::Transpose)
            return alongBothSides(spreadAlongRows, std::move(picture), overlap)
                .cwiseQuotient(patchLengths(size, overlap));
        return alongBothSides(unspreadAlongRows, std::move(picture), overlap)
            .cwiseProduct(patchLengths(size, overlap));
    case Basis::Walsh: {
        walshTransform(picture);
        const std::vector<int> order = bySignChanges(size);
        return picture(order, order);
    }
    case Basis::Cosine:
        cosineTransform(picture);
        break;
    case Basis::Haar:
        haarTransform(picture);
        break;
    }
    return picture;
}

Matrix Code::synthesise(Matrix s) const {
    const Eigen::Index size = s.rows();
    switch (basis) {
    case Basis::Pixels:
        break;
    case Basis::Patches:
        return alongBothSides(spreadAlongRows, s.cwiseQuotient(patchLengths(size, overlap)), overlap);
    case Basis::Walsh: {
        const std::vector<int> order = bySignChanges(size);
        Matrix picture(size, size);
        picture(order, order) = s;
        walshTransform(picture);
        return picture;
    }
    case Basis::Cosine:
        inverseCosineTransform(s);
        break;
    case Basis::Haar:
        inverseHaarTransform(s);
        break;
    }
    return s;
}

Matrix Code::feature(int size, int row, int column) const {
    return synthesise(oneNeuron(size, row, column));
}

Matrix Code::receptiveField(int size, int row, int column) const {
    if (isOrthonormal() || analysis == Analysis::Transpose)
        return feature(size, row, column);
    // B⁻¹ is symmetric, so its rows are what it makes of single pixels.
    return alongBothSides(unspreadAlongRows, oneNeuron(size, row, column), overlap) *
           patchLengths(size, overlap)(row, column);
}

} // namespace hillock::images
