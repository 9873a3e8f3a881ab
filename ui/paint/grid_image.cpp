#include "ui/paint/grid_image.h"

#include <array>
#include <deque>

namespace hillock {
namespace {

QImage shadedCells(const Grid& grid, Role positive, Theme colours) {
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
    const double lowest = grid.range.min;
    const double perUnit = last / grid.range.span();
    QImage image(cells.cols(), cells.rows(), QImage::Format_RGB32);
    Eigen::Map<Eigen::Array<QRgb, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>> pixels(
        reinterpret_cast<QRgb*>(image.bits()), cells.rows(), cells.cols());
    // The matrix is stored by columns and the image by rows; narrow bands keep both in the cache.
    constexpr Eigen::Index band = 8;
    for (Eigen::Index first = 0; first < cells.cols(); first += band) {
        const Eigen::Index end = std::min(first + band, cells.cols());
        for (Eigen::Index row = 0; row < cells.rows(); ++row) {
            for (Eigen::Index column = first; column < end; ++column) {
                const double shade = (cells(row, column) - lowest) * perUnit + 0.5;
                pixels(row, column) = shades[shade > 0 ? static_cast<int>(std::min<double>(shade, last)) : 0];
            }
        }
    }
    return image;
}

struct Remembered {
    std::weak_ptr<const Value::Content> matrix;
    size_t look = 0;
    QImage image;
};

} // namespace

QImage gridImage(const Grid& grid, Role positive, Theme colours, QSize most) {
    constexpr int manyCells = 64 * 64;
    constexpr size_t mostRemembered = 12;
    thread_local std::deque<Remembered> remembered;
    std::erase_if(remembered, [](const Remembered& each) { return each.matrix.expired(); });
    const size_t look = qHashMulti(0, grid.range.min, grid.range.max, std::to_underlying(grid.negative),
                                   grid.isPicture, std::to_underlying(positive), colours.dark, most);
    for (const Remembered& each : remembered)
        if (each.look == look && each.matrix.lock().get() == &grid.matrix.content())
            return each.image;

    const QImage cells = shadedCells(grid, positive, colours);
    const QImage image =
        cells.scaled(cells.size().boundedTo(most), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (grid.matrix.cells().size() > manyCells)
        remembered.push_back({grid.matrix.watch(), look, image});
    if (remembered.size() > mostRemembered)
        remembered.pop_front();
    return image;
}

} // namespace hillock
