#pragma once

#include "core/math/vectors.h"

namespace hillock::images {

enum class Basis { Pixels, Patches, Walsh, Cosine, Haar };
enum class Analysis { Transpose, Inverse };

/// A pattern that is a column times a row, as every feature and receptive field here is.
struct Separable {
    Vector down;
    Vector across;

    Matrix pixels() const { return down * across.transpose(); }
};

/// n² neurons that code a picture of n × n pixels. The columns of A are their features, each of length 1, and
/// the rows of W their receptive fields. Neither matrix is ever written out.
///
/// A patch is brightest at its own pixel, and fades by the factor `overlap` with each row and each column.
/// The other bases are orthonormal, and have their coarsest features at the top left.
struct Code {
    Basis basis = Basis::Pixels;
    double overlap = 0;
    Analysis analysis = Analysis::Inverse;

    bool isOrthonormal() const { return basis != Basis::Patches || overlap == 0; }

    /// s = W I.
    Matrix analyse(Matrix picture) const;
    /// I = A s.
    Matrix synthesise(Matrix s) const;

    /// What one neuron adds to a picture of that size. Row and column count from 0.
    Separable feature(int size, int row, int column) const;
    /// The weights with which that neuron reads the picture.
    Separable receptiveField(int size, int row, int column) const;
};

} // namespace hillock::images
