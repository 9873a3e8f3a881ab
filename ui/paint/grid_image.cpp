#include "ui/paint/grid_image.h"

#include <array>

namespace hillock {

QImage gridImage(const Grid& grid, Role positive, Theme colours) {
    // An odd number of shades puts the middle of a symmetric range, zero, exactly on the ground.
    constexpr int last = 510;
    // The quiet grey is as bright as the colours, so at full strength only hue would tell the signs apart.
    const double deepestNegative = grid.negative == Role::Quiet ? 0.42 : 1;
    std::array<QRgb, last + 1> shades{};
    for (int i = 0; i <= last; ++i) {
        const double value = grid.range.at(static_cast<double>(i) / last);
        const double strength = value == 0  ? 0
                                : value > 0 ? value / grid.range.max
                                            : deepestNegative * value / grid.range.min;
        shades[i] = grid.isPicture ? qRgb(i / 2, i / 2, i / 2)
                                   : colours.faint(value > 0 ? positive : grid.negative, strength).rgb();
    }

    const auto cells = grid.matrix.cells();
    const double perUnit = last / grid.range.span();
    QImage image(cells.cols(), cells.rows(), QImage::Format_RGB32);
    // The matrix is stored by columns and the image by rows; narrow bands keep both in the cache.
    constexpr int band = 16;
    for (int first = 0; first < image.width(); first += band) {
        for (int row = 0; row < image.height(); ++row) {
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
            for (int column = first; column < std::min(first + band, image.width()); ++column) {
                const double shade = (cells(row, column) - grid.range.min) * perUnit + 0.5;
                pixels[column] = shades[shade > 0 ? static_cast<int>(std::min<double>(shade, last)) : 0];
            }
        }
    }
    return image;
}

} // namespace hillock
