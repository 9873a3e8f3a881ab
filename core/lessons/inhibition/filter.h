#pragma once

#include "core/math/vectors.h"

#include <vector>

namespace hillock::inhibition {

/// A receptive field on a picture, as a sum of a few layers that are each a column times a row. Filtering
/// with it then costs its width for each pixel, not its area.
class Filter {
public:
    /// A Gaussian centre with standard deviation `width` and weights that add up to 1, less `surround` times
    /// such a Gaussian twice as wide.
    static Filter centreSurround(double width, double surround);
    /// The slope of a Gaussian. It prefers an edge that is turned anticlockwise from level by `degrees`,
    /// with the light side above at 0° and on the left at 90°. A level step from black to white gives 1.
    static Filter oriented(double width, double degrees);

    /// The field written out, with its own neuron in the middle.
    Matrix weights() const;
    /// The response of one neuron for each pixel. The picture is mirrored at its edges, as the eye's row is.
    Matrix applyTo(const Matrix& picture) const;

private:
    struct Layer {
        Vector down;
        Vector across;
    };

    std::vector<Layer> m_layers;
};

} // namespace hillock::inhibition
