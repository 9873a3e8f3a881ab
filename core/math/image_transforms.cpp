#include "core/math/image_transforms.h"

#include <tuple>

namespace hillock {
namespace {

/// Replaces a, b, c and d by their products with the four Walsh patterns of length 4, at unit length.
template <class T>
EIGEN_ALWAYS_INLINE void walshOfFour(T& a, T& b, T& c, T& d) {
    const T sumAb = 0.5 * (a + b);
    const T stepAb = 0.5 * (a - b);
    const T sumCd = 0.5 * (c + d);
    const T stepCd = 0.5 * (c - d);
    a = sumAb + sumCd;
    b = stepAb + stepCd;
    c = sumAb - sumCd;
    d = stepAb - stepCd;
}

/// Combines the four quarters of `count` entries, each of which is already transformed.
EIGEN_ALWAYS_INLINE void combineQuarters(double* entries, Eigen::Index count) {
    // Eigen adds two entries in one instruction. It keeps a matrix aligned for that.
    auto* pairs = reinterpret_cast<Eigen::Array2d*>(entries);
    const Eigen::Index apart = count / 8;
    for (Eigen::Index i = 0; i < apart; ++i)
        walshOfFour(pairs[i], pairs[i + apart], pairs[i + 2 * apart], pairs[i + 3 * apart]);
}

/// Of a power of four of entries, from 64 up. Each quarter is finished while it is in the cache.
void walshOfEntries(double* entries, Eigen::Index count) {
    if (count > 64) {
        for (int part = 0; part < 4; ++part)
            walshOfEntries(entries + part * count / 4, count / 4);
    } else {
        // So few entries take less time than further calls would.
        for (int i = 0; i < 64; i += 4)
            walshOfFour(entries[i], entries[i + 1], entries[i + 2], entries[i + 3]);
        for (int i = 0; i < 64; i += 16)
            combineQuarters(entries + i, 16);
    }
    combineQuarters(entries, count);
}

enum class Way { Forward, Back };

/// One level of the pyramid: each 2×2 block of the top left `side` pixels becomes a sum and three
/// differences, one in each quarter.
void haarLevel(Matrix& m, Eigen::Index side, Way way) {
    const Matrix from = m.topLeftCorner(side, side);
    const Eigen::Index half = side / 2;
    using Place = std::pair<Eigen::Index, Eigen::Index>;
    for (Eigen::Index c = 0; c < half; ++c) {
        for (Eigen::Index r = 0; r < half; ++r) {
            const auto place = [&](int i, bool inBlock) {
                return inBlock ? Place(2 * r + i % 2, 2 * c + i / 2)
                               : Place(r + half * (i % 2), c + half * (i / 2));
            };
            Eigen::Array4d four;
            for (int i = 0; i < 4; ++i)
                four[i] = std::apply(from, place(i, way == Way::Forward));
            walshOfFour(four[0], four[1], four[2], four[3]);
            for (int i = 0; i < 4; ++i)
                std::apply(m, place(i, way == Way::Back)) = four[i];
        }
    }
}

} // namespace

void walshTransform(Matrix& picture) {
    // Transforming every row and every column is the same as transforming the flattened picture.
    walshOfEntries(picture.data(), picture.size());
}

void haarTransform(Matrix& picture) {
    for (Eigen::Index side = picture.rows(); side > 1; side /= 2)
        haarLevel(picture, side, Way::Forward);
}

void inverseHaarTransform(Matrix& spectrum) {
    for (Eigen::Index side = 2; side <= spectrum.rows(); side *= 2)
        haarLevel(spectrum, side, Way::Back);
}

} // namespace hillock
