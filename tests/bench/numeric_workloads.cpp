#include "core/math/counting.h"
#include "core/math/decompose.h"
#include "core/math/image_transforms.h"
#include "tests/bench/peer_workloads.h"
#include "tests/bench/timing.h"

namespace hillock::bench {
namespace {

constexpr int tenMillion = 10000000;

Matrix whiteNoise(int rows, int columns, int seed) {
    Random random(seed);
    return Matrix::NullaryExpr(rows, columns, [&] { return random.gaussian(); });
}

/// The peers return a new array, so the copy is timed too.
std::vector<double> timeTransform(void (*transform)(Matrix&)) {
    return timeCalls([transform, picture = whiteNoise(1024, 1024, 1)] {
        Matrix spectrum = picture;
        transform(spectrum);
    });
}

std::vector<double> timeRank() {
    return timeCalls([deficient = Matrix(whiteNoise(256, 200, 1).lazyProduct(whiteNoise(200, 256, 2)))] {
        if (Decomposition(deficient).rank() != 200)
            throw std::runtime_error("the rank is wrong");
    });
}

} // namespace

Workloads numericWorkloads() {
    static Random random(1);
    return {{"poisson-draws",
             [] { return timeCalls([] { OutcomeCounter(poissonWeights(25)).draw(random, tenMillion); }); }},
            {"normal-draws",
             [] { return timeCalls([] { BinCounter({-5, 5}, 100).drawGaussian(random, tenMillion); }); }},
            {"walsh-2d", [] { return timeTransform(walshTransform); }},
            {"dct-2d", [] { return timeTransform(cosineTransform); }},
            {"rank", timeRank}};
}

} // namespace hillock::bench
