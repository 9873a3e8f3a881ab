#include "core/lessons/inhibition/filter.h"

#include "core/math/decompose.h"

#include <numbers>

namespace hillock::inhibition {
namespace {

Eigen::ArrayXd offsetsFor(double width) {
    const int reach = static_cast<int>(std::ceil(3 * width));
    return Eigen::ArrayXd::LinSpaced(2 * reach + 1, -reach, reach);
}

Vector bell(const Eigen::ArrayXd& offsets, double width) {
    const Vector heights = (-0.5 * (offsets / width).square()).exp();
    return heights / heights.sum();
}

/// Place i of the endless row … 1 0 | 0 1 … n−1 | n−1 n−2 …
Eigen::Index mirrored(Eigen::Index i, Eigen::Index n) {
    const Eigen::Index folded = (i % (2 * n) + 2 * n) % (2 * n);
    return folded < n ? folded : 2 * n - 1 - folded;
}

/// Filters along the rows, and returns the result transposed: done twice, that filters both ways.
Matrix filterRowsAndTurn(const Matrix& picture, const Vector& weights) {
    Matrix turned(picture.cols(), picture.rows());
    Vector sum(picture.rows());
    for (Eigen::Index c = 0; c < picture.cols(); ++c) {
        sum.setZero();
        for (Eigen::Index d = 0; d < weights.size(); ++d)
            sum += weights[d] * picture.col(mirrored(c + d - weights.size() / 2, picture.cols()));
        turned.row(c) = sum;
    }
    return turned;
}

} // namespace

Filter Filter::centreSurround(double width, double surround) {
    const Eigen::ArrayXd offsets = offsetsFor(2 * width);
    const Vector narrow = bell(offsets, width);
    const Vector wide = bell(offsets, 2 * width);
    Filter filter;
    filter.m_layers = {{narrow, narrow}, {-surround * wide, wide}};
    return filter;
}

Filter Filter::oriented(double width, double degrees) {
    const Eigen::ArrayXd offsets = offsetsFor(width);
    const Vector smooth = bell(offsets, width);
    Vector slope = -offsets * smooth.array();
    slope /= slope.cwiseMax(0).sum();
    // A slope in any direction is a mixture of the slopes down and across.
    const double angle = degrees * std::numbers::pi / 180;
    Filter filter;
    filter.m_layers = {{std::cos(angle) * slope, smooth}, {std::sin(angle) * smooth, slope}};
    return filter;
}

Matrix Filter::weights() const {
    Matrix sum = Matrix::Zero(m_layers[0].down.size(), m_layers[0].across.size());
    for (const Layer& layer : m_layers)
        sum += layer.down * layer.across.transpose();
    return chopped(sum, 1);
}

Matrix Filter::applyTo(const Matrix& picture) const {
    Matrix sum = Matrix::Zero(picture.rows(), picture.cols());
    for (const Layer& layer : m_layers)
        sum += filterRowsAndTurn(filterRowsAndTurn(picture, layer.across), layer.down);
    return chopped(sum, 1);
}

} // namespace hillock::inhibition
