#include "core/lessons/codes/decoding.h"

#include "core/math/distributions.h"
#include "core/math/random.h"
#include "core/tr.h"

#include <boost/math/quadrature/gauss.hpp>

namespace hillock::codes {
namespace {

Matrix atUnitLength(const Analysis& code) {
    return code.surviving / code.patterns.row(0).norm();
}

/// Among orthonormal patterns, the right one scores 1 + σz and each rival σz′, with independent z's.
/// It wins if it beats every rival and, where a lost relative's pattern is silence, if it passes ½.
double chanceToWin(int rivals, bool againstSilence, double sigma) {
    if (sigma == 0)
        return 1;
    const auto winsWith = [=](double z) {
        return gaussianDensity(0, 1, z) * std::pow(gaussianBelow(0, 1, z + 1 / sigma), rivals);
    };
    constexpr double far = 5.5;
    const double from = againstSilence ? std::max(-far, -0.5 / sigma) : -far;
    return boost::math::quadrature::gauss<double, 30>::integrate(winsWith, from, far);
}

/// Noise σn carries a pattern nearer to a rival at offset d once σ n·d > |d|²/2. So each draw of n has a
/// pull, the greatest 2 n·d / |d|² among the rivals, and is decoded rightly while σ · pull < 1.
/// Walsh patterns differ only by flipping the signs of neurons, so the first stands for them all.
Eigen::ArrayXd simulatePulls(const Matrix& patterns, int seed, const Progress& progress) {
    const Matrix offsets = patterns.bottomRows(patterns.rows() - 1).rowwise() - patterns.row(0);
    const Matrix rivals = offsets.array().colwise() / (offsets.rowwise().squaredNorm().array() / 2);
    constexpr int trials = 50000; // 0.01 is then over four standard errors.
    constexpr int batch = 500;
    Random random(seed, 1);
    Matrix noise(patterns.cols(), batch);
    Eigen::ArrayXd pulls(trials);
    for (int done = 0; done < trials; done += batch) {
        progress(static_cast<double>(done) / trials);
        for (double& draw : noise.reshaped())
            draw = random.gaussian();
        pulls.segment(done, batch) = (rivals * noise).colwise().maxCoeff();
    }
    return pulls;
}

} // namespace

Trial runTrial(const Analysis& code, const Inputs& in) {
    const Matrix patterns = atUnitLength(code);
    Trial trial{.clean = patterns.row(in.item - 1)};
    trial.noisy = trial.clean;
    Random random(in.seed);
    for (int neuron = 1; neuron <= in.size; ++neuron)
        if (const double draw = random.gaussian(); !in.lesions.contains(neuron))
            trial.noisy[neuron - 1] += in.sigma * draw;

    int nearest = 0;
    (patterns.rowwise() - trial.noisy.transpose()).rowwise().squaredNorm().minCoeff(&nearest);
    if (code.lost.contains(nearest + 1))
        trial.decoded = Undefined{Tr::tr("The nearest pattern is silence, or belongs to several relatives.")};
    else
        trial.decoded = nearest + 1;
    return trial;
}

bool needsSimulation(const Inputs& in) {
    return !in.lesions.isEmpty() && (in.sigma > 0 || in.view == View::Noise);
}

std::function<double(double)> accuracyUnderNoise(Code which, const Analysis& code, const Inputs& in,
                                                 const Progress& progress) {
    const int known = code.recognisable();
    const double share = static_cast<double>(known) / in.size;
    if (known == 0)
        return [](double) { return 0.0; };
    if (which == Code::Walsh && needsSimulation(in))
        return [pulls = simulatePulls(atUnitLength(code), in.seed, progress)](double sigma) {
            return static_cast<double>((sigma * pulls < 1).count()) / pulls.size();
        };
    return [=, lesioned = !in.lesions.isEmpty()](double sigma) {
        return share * chanceToWin(known - 1, lesioned, sigma);
    };
}

} // namespace hillock::codes
