#include "core/lessons/images/images.h"

#include "core/math/strongest.h"
#include "core/pictures/pictures.h"
#include "core/tr.h"

namespace hillock::images {
namespace {

/// For an orthonormal basis this is the kept neurons' share of Σs², by Parseval's theorem.
Maybe<double> energyShare(const Matrix& contrast, const Matrix& rebuilt) {
    if (contrast.isZero(0))
        return Undefined{Tr::tr("The picture is one even grey, so it has no contrast.")};
    return std::max(0.0, 1 - (rebuilt - contrast).squaredNorm() / contrast.squaredNorm());
}

Value strengthsOf(const Matrix& s, const Matrix& kept) {
    const double largest = s.cwiseAbs().maxCoeff();
    if (largest == 0)
        return s;
    const auto strength = (s.array().abs() / largest).sqrt().sqrt();
    return (kept.array() != 0).select(0.35 + 0.65 * strength, -0.6 * strength).matrix();
}

/// Sorting every neuron would be slow, so each step only splits off the weakest third of those still left.
std::vector<std::pair<int, double>> energyCurve(const Matrix& s, int keep) {
    Vector energies = s.reshaped().cwiseAbs2() / s.squaredNorm();
    std::vector<std::pair<int, double>> curve;
    for (int count = static_cast<int>(s.size()); count > 0;) {
        curve.emplace_back(count, energies.head(count).sum());
        const int next = count > keep ? std::max(count * 2 / 3, keep) : count * 2 / 3;
        std::nth_element(energies.begin(), energies.begin() + next, energies.begin() + count, std::greater());
        count = next;
    }
    std::ranges::reverse(curve);
    return curve;
}

Rival rivalOf(Basis basis, const Matrix& contrast, const Results& out) {
    const Code code{basis};
    const Matrix s = code.analyse(contrast);
    const Matrix rebuilt = code.synthesise(strongest(s, out.kept));
    const int size = static_cast<int>(s.rows());
    const auto column = [&](int i) -> Vector { return rebuilt.col(i).array() + out.meanGrey; };
    Rival rival{basis, {}, energyShare(contrast, rebuilt)};
    rival.reconstruction =
        size > 512 ? areaAveraged(size, 512, column) : Matrix(rebuilt.array() + out.meanGrey);
    if (rival.energyKept)
        rival.curve = energyCurve(s, out.kept);
    return rival;
}

/// The first and the last entry that can be seen beside the largest.
std::pair<int, int> visibleStretch(const Vector& sizes) {
    const double faintest = sizes.maxCoeff() / 50;
    int first = 0;
    int last = static_cast<int>(sizes.size()) - 1;
    while (sizes[first] < faintest)
        ++first;
    while (sizes[last] < faintest)
        --last;
    return {first, last};
}

} // namespace

Neuron neuronAt(const Inputs& in, int row, int column) {
    constexpr int mostShown = 256; // Pixels a side: few enough to follow the pointer.
    const Code code = in.code();
    const Separable feature = code.feature(in.size, row, column);
    const auto [top, bottom] = visibleStretch(feature.down.cwiseAbs());
    const auto [left, right] = visibleStretch(feature.across.cwiseAbs());
    // Any more stripes would blur into one colour, so finer ones are shown close up.
    constexpr int mostStripes = 24;
    const int stripes =
        in.basis == Basis::Walsh || in.basis == Basis::Cosine ? std::max({row, column, 1}) : 1;
    const int side =
        std::min({in.size, std::max(bottom - top, right - left) + 7, mostStripes * in.size / stripes});
    const auto centred = [&](int first, int last) {
        return std::clamp((first + last + 1 - side) / 2, 0, in.size - side);
    };
    Neuron neuron{row, column, centred(top, bottom), centred(left, right), side, (side - 1) / mostShown + 1};
    const auto cut = [&](const Separable& pattern) {
        const auto from = [&](int first) { return Eigen::seq(first, first + side - 1, neuron.stride); };
        return Value(Separable{pattern.down(from(neuron.top)), pattern.across(from(neuron.left))}.pixels());
    };
    neuron.feature = cut(feature);
    neuron.field = code.isOrthonormal() ? neuron.feature : cut(code.receptiveField(in.size, row, column));
    return neuron;
}

Results compute(const Inputs& in, const Progress& progress) {
    Results out;
    // A large picture takes 8 MB, so each view gets only those that it shows.
    if (in.view == View::Neurons)
        out.neuron = neuronAt(in, in.neuronRow - 1, in.neuronColumn - 1);
    out.pixels = pixelsOf(in.image, in.size);
    const Matrix& pixels = out.pixels.matrix();
    out.meanGrey = pixels.mean();
    Matrix contrast = pixels.array() - out.meanGrey;
    if (pixels.maxCoeff() - pixels.minCoeff() < 1e-12)
        contrast.setZero(); // What is left of an even grey is only rounding.
    progress(0.2);

    out.spectrum = in.code().analyse(contrast);
    out.kept = std::min(in.keep, in.size * in.size);
    out.shareKept = static_cast<double>(out.kept) / pixels.size();
    Matrix kept = strongest(out.spectrum.matrix(), out.kept);
    if (in.view == View::Neurons)
        out.strengths = strengthsOf(out.spectrum.matrix(), kept);
    progress(0.4);

    const Matrix rebuilt = in.code().synthesise(std::move(kept));
    out.reconstruction = (rebuilt.array() + out.meanGrey).matrix();
    out.rmsError = (rebuilt - contrast).norm() / in.size;
    out.energyKept = energyShare(contrast, rebuilt);

    if (in.view == View::Neurons) {
        out.error = rebuilt - contrast;
    } else if (in.view == View::Compare) {
        for (const Basis basis : {Basis::Pixels, Basis::Walsh, Basis::Cosine, Basis::Haar}) {
            progress(0.6 + 0.1 * out.rivals.size());
            out.rivals.push_back(rivalOf(basis, contrast, out));
        }
    }

    out.small = buildSmallPicture(in);
    out.built = out.small.picture.reshaped<Eigen::RowMajor>();
    out.found = out.small.found;
    out.foundError = (out.found - in.amounts).norm();
    return out;
}

} // namespace hillock::images
