#include "core/lessons/memory/patterns.h"

#include "core/math/random.h"
#include "core/math/walsh.h"

#include <array>
#include <string_view>

namespace hillock::memory {
namespace {

constexpr int side = 8;

/// Pictures side by side, with a space between them.
using Sheet = std::array<std::string_view, side>;

Matrix cutOut(const Sheet& sheet, int count) {
    const auto available = static_cast<int>(sheet[0].size() + 1) / (side + 1);
    Matrix pictures(count, pictureSize);
    for (int picture = 0; picture < count; ++picture)
        for (int pixel = 0; pixel < pictureSize; ++pixel)
            pictures(picture, pixel) =
                sheet.at(pixel / side).at(picture % available * (side + 1) + pixel % side) == '#' ? 1 : 0;
    return pictures;
}

} // namespace

Matrix stripedKeys(int count) {
    // The boldest patterns come first: upright stripes, level stripes, checks.
    std::vector<int> rows{31, 3, 28};
    for (int row = 1; std::ssize(rows) < count; ++row)
        if (!std::ranges::contains(rows, row % pictureSize))
            rows.push_back(row % pictureSize);
    rows.resize(count);
    return walshPatterns(pictureSize, WalshOrder::Sequency)(rows, Eigen::indexing::all);
}

Matrix letterKeys() {
    return cutOut({"........ ........ ........", //
                   ".######. .#####.. .######.", //
                   ".##..... .##..##. .######.", //
                   ".#####.. .##..##. ...##...", //
                   ".##..... .#####.. ...##...", //
                   ".##..... .##..... ...##...", //
                   ".######. .##..... ...##...", //
                   "........ ........ ........"},
                  3);
}

Matrix drawings(int count) {
    return cutOut({"........ ...##... ........ ...##... ..#####. ........",
                   ".##..##. ..####.. .##..##. ..####.. ..#...#. ....#...",
                   "######## .######. .##..##. ...##... ..#...#. ....##..",
                   "######## ######## ........ .######. ..#...#. #######.",
                   "######## .#....#. #......# ..####.. ..#...#. ########",
                   ".######. .#.##.#. ##....## ######## ###.###. #######.",
                   "..####.. .#.##.#. .######. ...##... ###.###. ....##..",
                   "...##... .######. ........ ...##... ........ ....#..."},
                  count);
}

Vector withoutCorner(Vector picture) {
    for (int pixel = 0; pixel < pictureSize; ++pixel)
        if (pixel / side + pixel % side > side)
            picture[pixel] = 0;
    return picture;
}

Matrix speckles(int count, int length) {
    Matrix rows(count, length);
    Random random(0);
    for (double& entry : rows.reshaped<Eigen::RowMajor>())
        entry = random.uniform() < 0.5 ? -1 : 1;
    return rows;
}

} // namespace hillock::memory
