#include "core/lessons/images/images.h"

namespace hillock::images {

SmallPicture buildSmallPicture(const Inputs& in) {
    // Each patch fills a quarter of the picture, and spills into the next row and column.
    const std::array<Vector, 2> halves{vec({1, 1, in.overlap, 0}).normalized(),
                                       vec({0, in.overlap, 1, 1}).normalized()};
    // The pseudo-inverse takes from each half what it shares with the other.
    const double shared = in.analysis == Analysis::Inverse ? halves[0].dot(halves[1]) : 0;
    const auto reader = [&](int half) -> Vector {
        return (halves[half] - shared * halves[1 - half]) / (1 - shared * shared);
    };

    SmallPicture small;
    Matrix contrast = Matrix::Zero(SmallPicture::side, SmallPicture::side);
    for (int i = 0; i < SmallPicture::patches; ++i) {
        small.features[i] = halves[i / 2] * halves[i % 2].transpose();
        small.fields[i] = reader(i / 2) * reader(i % 2).transpose();
        contrast += in.amounts[i] * small.features[i];
    }
    small.picture = contrast.array() + 0.5;
    small.found.resize(SmallPicture::patches);
    for (int i = 0; i < SmallPicture::patches; ++i)
        small.found[i] = dot(small.fields[i].reshaped(), contrast.reshaped());
    return small;
}

} // namespace hillock::images
