#include "core/lessons/images/code.h"

#include "core/math/image_transforms.h"
#include "core/math/walsh.h"

#include <bit>
#include <numbers>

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

/// Patch k along a line of pixels, before it is scaled: column k of B.
Vector patchAlongLine(int size, int k, double overlap) {
    Matrix line = Vector::Unit(size, k).transpose();
    spreadAlongRows(line, overlap);
    return line.transpose();
}

/// One side of a feature, before it is scaled to length 1. The neuron is number k along that side, and
/// number `other` along the other.
Vector profile(const Code& code, int size, int k, int other) {
    const auto along = [size](auto entry) { return Vector(Vector::NullaryExpr(size, entry)); };
    switch (code.basis) {
    case Basis::Pixels:
        break;
    case Basis::Patches:
        return patchAlongLine(size, k, code.overlap);
    case Basis::Walsh:
        return along([row = hadamardRow(size, WalshOrder::Sequency, k)](Eigen::Index j) {
            return std::popcount(static_cast<unsigned>(row & j)) % 2 == 0 ? 1.0 : -1.0;
        });
    case Basis::Cosine:
        return along([=](Eigen::Index j) { return std::cos(std::numbers::pi * k * (j + 0.5) / size); });
    case Basis::Haar: {
        // The finer side sets the level of the pyramid. There the other side is a step too, or is flat.
        const int blocks = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max({k, other, 1}))));
        const int width = size / blocks;
        return along([=](Eigen::Index j) {
            return j / width != k % blocks ? 0.0 : k < blocks || j % width < width / 2 ? 1.0 : -1.0;
        });
    }
    }
    return Vector::Unit(size, k);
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

Separable Code::feature(int size, int row, int column) const {
    return {profile(*this, size, row, column).normalized(), profile(*this, size, column, row).normalized()};
}

Separable Code::receptiveField(int size, int row, int column) const {
    if (isOrthonormal() || analysis == Analysis::Transpose)
        return feature(size, row, column);
    // B⁻¹ is symmetric, so its rows are what it makes of single pixels.
    const auto reader = [&](int k) -> Vector {
        Matrix line = Vector::Unit(size, k).transpose();
        unspreadAlongRows(line, overlap);
        return line.transpose() * patchAlongLine(size, k, overlap).norm();
    };
    return {reader(row), reader(column)};
}

} // namespace hillock::images
