#include "core/pictures/pictures.h"

#include "core/pictures/built_in.h"
#include "core/tr.h"

#include <mutex>

namespace hillock {
namespace {

/// Calls add(i, share) for each old pixel i that lies under new pixel j. The shares add up to 1.
template <class Add>
void forEachCovered(int side, int size, int j, Add add) {
    // In units of 1/size of an old pixel, every edge is a whole number.
    const int from = j * side;
    const int to = from + side;
    for (int i = from / size; i * size < to; ++i)
        add(i, static_cast<double>(std::min(to, (i + 1) * size) - std::max(from, i * size)) / side);
}

Matrix resampled(const Picture& picture, int size) {
    Matrix whole = picture.isPhoto() ? picture.greys() : drawBuiltIn(picture.name(), size);
    if (whole.rows() == size)
        return whole;
    return areaAveraged(static_cast<int>(whole.rows()), size, [&](int i) -> Vector { return whole.col(i); });
}

} // namespace

Field fields::image() {
    return {.key = "image",
            .label = Tr::tr("Picture"),
            .help = Tr::tr("A built-in picture, or a photo's centre square in greys from 0 to 1."),
            .choices = builtInPictures(),
            .keptByPresets = true,
            .kind = Kind::Picture};
}

Field fields::imageSize() {
    return {.key = "size",
            .label = Tr::tr("Pixels a side"),
            .help = Tr::tr("The picture is averaged to this many pixels along each side."),
            .range = {8, limits::pictureSide},
            .slider = powersOfTwo(8, limits::pictureSide),
            .onlyStops = true};
}

Value pixelsOf(const Picture& picture, int size) {
    static std::mutex guard;
    static std::pair<Picture, Value> latest;
    if (const std::scoped_lock lock(guard); latest.second.cells().rows() == size && latest.first == picture)
        return latest.second;
    // Rounding in the average must not make white whiter than 1.
    Value pixels = resampled(picture, size).cwiseMin(1);
    const std::scoped_lock lock(guard);
    latest = {picture, pixels};
    return pixels;
}

Matrix areaAveraged(int side, int size, const std::function<Vector(int)>& column) {
    Matrix averaged = Matrix::Zero(size, size);
    for (int c = 0; c < size; ++c) {
        Vector mean = Vector::Zero(side);
        forEachCovered(side, size, c, [&](int i, double share) { mean += share * column(i); });
        for (int r = 0; r < size; ++r)
            forEachCovered(side, size, r, [&](int i, double share) { averaged(r, c) += share * mean[i]; });
    }
    return averaged;
}

} // namespace hillock
