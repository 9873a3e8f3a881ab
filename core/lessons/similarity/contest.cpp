#include "core/lessons/similarity/similarity.h"
#include "core/math/compare.h"
#include "core/tr.h"

namespace hillock::similarity {
namespace {

enum class Best { Highest, Lowest };

/// Scores that differ only by rounding share a place. `size` is that of the numbers they were made from.
void awardPlaces(Ranking& ranking, Best best, double size) {
    for (const Maybe<double>& score : ranking.scores) {
        const auto beats = [&](const Maybe<double>& other) {
            const double lead = other ? (best == Best::Highest ? *other - *score : *score - *other) : 0;
            return lead > 1e-14 * (size + std::abs(*score));
        };
        ranking.places.push_back(score ? 1 + static_cast<int>(std::ranges::count_if(ranking.scores, beats))
                                       : 0);
    }
}

} // namespace

Contest rankCandidates(const Inputs& in) {
    const Eigen::Index count = in.candidates.rows();
    const double length = normOf(in.wanted);
    Contest contest{.patterns = in.candidates, .gains = Vector::Ones(count), .lengths = Vector(count)};
    for (Eigen::Index i = 0; i < count; ++i) {
        Vector pattern = in.candidates.row(i);
        if (const Maybe<Vector> unit = unitVector(pattern); unit && in.equalLength) {
            contest.gains[i] = length / normOf(pattern);
            // A perfect match must end at a distance of exactly 0.
            const Maybe<double> angle = angleBetween(in.wanted, pattern);
            pattern = angle && *angle == 0 ? in.wanted : Vector(length * *unit);
        } else if (!in.equalLength && i + 1 == in.stretched) {
            contest.gains[i] = in.stretch;
            pattern *= in.stretch;
        }
        contest.patterns.row(i) = pattern;
        contest.lengths[i] = normOf(pattern);
        contest.byDot.scores.emplace_back(dot(in.wanted, pattern));
        contest.byCosine.scores.push_back(cosineBetween(in.wanted, pattern));
        contest.byDistance.scores.emplace_back(normOf(pattern - in.wanted));
    }
    awardPlaces(contest.byDot, Best::Highest, length * contest.lengths.minCoeff());
    awardPlaces(contest.byCosine, Best::Highest, 1);
    awardPlaces(contest.byDistance, Best::Lowest, length);
    return contest;
}

Maybe<Vector> scoresOf(const Ranking& ranking) {
    Vector scores(ranking.scores.size());
    for (Eigen::Index i = 0; const Maybe<double>& score : ranking.scores) {
        if (!score)
            return Undefined{score.reason()};
        scores[i++] = *score;
    }
    return scores;
}

Maybe<double> winnerOf(const Ranking& ranking) {
    const auto firsts = std::ranges::count(ranking.places, 1);
    if (firsts == 0)
        return Undefined{ranking.scores.front().reason()};
    if (firsts > 1)
        return Undefined{Tr::tr("%1 candidates share first place.").arg(firsts)};
    return 1 + static_cast<int>(std::ranges::find(ranking.places, 1) - ranking.places.begin());
}

} // namespace hillock::similarity
