#include "core/lessons/memory/memory.h"

#include "core/math/compare.h"
#include "core/math/random.h"
#include "core/tr.h"

#include <numeric>

namespace hillock::memory {
namespace {

/// The numbers from 0 below `count`, in a seeded order that is the same on every platform.
std::vector<int> shuffled(Eigen::Index count, Random random) {
    std::vector<int> order(count);
    std::ranges::iota(order, 0);
    for (size_t left = order.size(); left > 1; --left)
        std::swap(order[left - 1], order[random() % left]);
    return order;
}

/// Sums that cancel on paper become exactly 0. `sizes` are the same sums with every term positive.
/// Otherwise a cue that recalls nothing would give a picture, and cosines, of rounding error.
Matrix withoutRoundoff(const Matrix& sums, const Matrix& sizes) {
    return (sums.array().abs() <= 1e-13 * sizes.array()).select(0, sums);
}

/// Σ target · keyᵀ over the rows of both.
Matrix hebbian(const Matrix& targets, const Matrix& keys) {
    return withoutRoundoff(targets.transpose() * keys, targets.cwiseAbs().transpose() * keys.cwiseAbs());
}

Vector times(const Matrix& weights, const Vector& cue) {
    return withoutRoundoff(weights * cue, weights.cwiseAbs() * cue.cwiseAbs());
}

/// Cuts synapses in one fixed order, so that more damage takes the same ones and then some.
struct Cutter {
    Matrix weights;
    std::vector<int> order;
    int cut = 0;

    void cutUpTo(double share) {
        for (const int wanted = qRound(share * weights.size()); cut < wanted; ++cut)
            weights(order[cut]) = 0;
    }
};

Maybe<double> largestOverlap(const Matrix& unitKeys) {
    if (unitKeys.rows() < 2)
        return Undefined{Tr::tr("Fewer than two pairs are learned.")};
    Matrix cosines = hebbian(unitKeys.transpose(), unitKeys.transpose()).cwiseAbs();
    cosines.diagonal().setZero();
    return std::min(cosines.maxCoeff(), 1.0);
}

Maybe<double> matchOf(const Vector& recall, const Inputs& in, int pair) {
    if (recall.isZero(0))
        return Undefined{Tr::tr("Nothing comes back, so there is no picture to compare.")};
    if (in.targets.row(pair).isZero(0))
        return Undefined{Tr::tr("Target %1 is all zeros, so it has no direction.").arg(pair + 1)};
    return cosineBetween(recall, in.targets.row(pair));
}

/// Gathers the matches into one vector, and finds the best of those that exist.
void judge(Results& out) {
    Vector cosines(out.matches.size());
    Maybe<double> missing = 0.0;
    for (int pair = 0; const Maybe<double>& match : out.matches) {
        cosines[pair++] = match ? *match : -2;
        if (!match && missing)
            missing = match;
    }
    out.match = missing ? Maybe<Vector>(cosines) : Undefined{missing.reason()};
    int best = 0;
    const double highest = cosines.maxCoeff(&best);
    out.bestMatch = out.matches[best];
    if (!out.bestMatch)
        out.best = Undefined{out.bestMatch.reason()};
    else if ((cosines.array() > highest - 1e-12).count() > 1)
        out.best = Undefined{Tr::tr("Several targets match equally well.")};
    else
        out.best = best + 1;
}

std::vector<Fading> fade(Cutter cutter, const Vector& cue, const Inputs& in, int pair) {
    const double whole = normOf(times(cutter.weights, cue));
    std::vector<Fading> steps;
    for (int step = 0; step <= fadingSteps; ++step) {
        const double damage = static_cast<double>(step) / fadingSteps;
        cutter.cutUpTo(damage);
        const Vector recall = times(cutter.weights, cue);
        steps.push_back({damage, recall, matchOf(recall, in, pair),
                         whole > 0 ? Maybe<double>(normOf(recall) / whole)
                                   : Undefined{Tr::tr("Nothing comes back even with no damage.")}});
    }
    return steps;
}

Matrix withRows(const Matrix& given, Matrix spare) {
    const Eigen::Index kept = std::min(given.rows(), spare.rows());
    spare.topRows(kept) = given.topRows(kept);
    return spare;
}

} // namespace

Vector partlyErased(Vector cue, int seed) {
    const auto lit = static_cast<int>((cue.array() != 0).count());
    int erased = std::min((lit + 3) / 4, lit - 1);
    for (const int i : shuffled(cue.size(), Random(seed, 1)))
        if (cue[i] != 0 && erased-- > 0)
            cue[i] = 0;
    return cue;
}

Matrix keysFor(const Matrix& keys, int pairs) {
    const bool striped = keys.cols() == pictureSize && pairs <= pictureSize;
    return withRows(keys, striped ? stripedKeys(pairs) : speckles(pairs, keys.cols()));
}

Matrix targetsFor(const Matrix& targets, int pairs) {
    return withRows(targets,
                    targets.cols() == pictureSize ? drawings(pairs) : speckles(pairs, targets.cols()));
}

Results compute(const Inputs& in) {
    const auto pairs = static_cast<int>(in.keys.rows());
    Results out{.stored = pairs - in.unlearned, .unitKeys = in.keys};
    for (int pair = 0; pair < pairs; ++pair)
        out.unitKeys.row(pair) = *unitVector(in.keys.row(pair));
    const Matrix keys = out.unitKeys.topRows(out.stored);
    const Matrix targets = in.targets.topRows(out.stored);
    const int last = std::min(out.stored, 1);
    out.lastAdded = hebbian(targets.bottomRows(last), keys.bottomRows(last));
    out.intact = hebbian(targets, keys);
    out.keyOverlap = largestOverlap(keys);

    const Cutter whole{out.intact, shuffled(out.intact.size(), Random(in.seed))};
    Cutter damaged = whole;
    damaged.cutUpTo(in.damage);
    out.weights = damaged.weights;
    out.cut = damaged.cut;

    if (const Maybe<Vector> cue = unitVector(in.cue)) {
        out.overlap = times(out.unitKeys, *cue);
        out.overlap->maxCoeff(&out.nearestKey);
        out.recall = times(out.weights, *cue);
        for (int pair = 0; pair < pairs; ++pair)
            out.matches.push_back(matchOf(*out.recall, in, pair));
        if (in.view == View::Damage)
            out.fading = fade(whole, *cue, in, out.nearestKey);
    } else {
        const Undefined blank{Tr::tr("The cue is all zeros, so it cannot be scaled to unit length.")};
        out.overlap = out.recall = blank;
        out.matches.assign(pairs, blank);
    }
    judge(out);
    return out;
}

} // namespace hillock::memory
