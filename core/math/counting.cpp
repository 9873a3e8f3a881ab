#include "core/math/counting.h"

#include "core/math/distributions.h"

namespace hillock {
namespace {

// One 64-bit word makes a draw: its low bits pick a column, and its high bits one of the two outcomes there.
// Boost's discrete_distribution takes two words and a branch that cannot be predicted.
constexpr int columnBits = 16;
constexpr double wholeColumn = 0x1p48;

} // namespace

OutcomeCounter::OutcomeCounter(const Vector& weights)
    : m_columns(std::bit_ceil(static_cast<size_t>(weights.size()))),
      m_counts(Eigen::VectorXi::Zero(weights.size())) {
    const auto columns = std::ssize(m_columns);
    Vector heights = resized(weights, columns) * (columns / weights.sum());
    std::vector<int> low;
    std::vector<int> high;
    for (int i = 0; i < columns; ++i) {
        m_columns[i].alias = i;
        (heights[i] < 1 ? low : high).push_back(i);
    }
    // Each low column is topped up from a high one, which may then be low itself.
    while (!low.empty() && !high.empty()) {
        const int taker = low.back();
        const int giver = high.back();
        low.pop_back();
        m_columns[taker] = {static_cast<std::uint64_t>(heights[taker] * wholeColumn), giver};
        heights[giver] -= 1 - heights[taker];
        if (heights[giver] < 1) {
            high.pop_back();
            low.push_back(giver);
        }
    }
}

int OutcomeCounter::draw(Random& random, int draws) {
    Random local = random; // A copy can stay in registers.
    const size_t mask = m_columns.size() - 1;
    int outcome = 0;
    for (int i = 0; i < draws; ++i) {
        const std::uint64_t bits = local();
        const auto own = static_cast<int>(bits & mask);
        const Column column = m_columns[own];
        outcome = (bits >> columnBits) < column.ownShare ? own : column.alias;
        ++m_counts[outcome];
    }
    random = local;
    return outcome;
}

template <double (Random::*next)()>
double BinCounter::draw(Random& random, int draws) {
    Random local = random;
    const double start = m_range.min;
    const double binsInAUnit = m_counts.size() / m_range.span();
    const int lastBin = m_counts.size() - 1;
    double sum = m_sum;
    double squares = m_squares;
    double value = 0;
    for (int i = 0; i < draws; ++i) {
        value = (local.*next)();
        sum += value;
        squares += value * value;
        ++m_counts[std::clamp(static_cast<int>((value - start) * binsInAUnit), 0, lastBin)];
    }
    m_sum = sum;
    m_squares = squares;
    random = local;
    return value;
}

double BinCounter::drawGaussian(Random& random, int draws) {
    return draw<&Random::gaussian>(random, draws);
}

double BinCounter::drawUniform(Random& random, int draws) {
    return draw<&Random::uniform>(random, draws);
}

Vector poissonWeights(double mean) {
    const Range counts = poissonReach(mean);
    return Vector::NullaryExpr(static_cast<int>(counts.span()) + 1,
                               [&](Eigen::Index i) { return poissonProbability(mean, counts.min + i); });
}

} // namespace hillock
