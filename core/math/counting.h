#pragma once

#include "core/math/random.h"
#include "core/math/range.h"
#include "core/math/vectors.h"

#include <vector>

// Random draws that are counted and not kept. Drawing a and then b more gives what drawing a + b would.
namespace hillock {

/// Draws outcomes 0, 1, 2 … with chances in proportion to their weights, by Walker's alias method.
class OutcomeCounter {
public:
    /// Takes up to 65,536 weights. None may be negative, and one must be positive.
    explicit OutcomeCounter(const Vector& weights);

    /// Returns the last outcome drawn.
    int draw(Random& random, int draws);
    /// Counts an outcome that was drawn elsewhere.
    void add(int outcome) { ++m_counts[outcome]; }
    Vector counts() const { return m_counts.cast<double>(); }

private:
    /// Every column is equally likely, and holds at most two outcomes: its own, and its alias.
    struct Column {
        std::uint64_t ownShare = 0;
        int alias = 0;
    };

    std::vector<Column> m_columns;
    Eigen::VectorXi m_counts;
};

/// Counts real draws in equal bins across a range. The bins at its ends also take what lies beyond.
class BinCounter {
public:
    BinCounter(Range range, int bins) : m_range(range), m_counts(Eigen::VectorXi::Zero(bins)) {}

    /// Mean 0 and standard deviation 1. Returns the last draw.
    double drawGaussian(Random& random, int draws);
    /// From 0 to 1. Returns the last draw.
    double drawUniform(Random& random, int draws);

    Vector counts() const { return m_counts.cast<double>(); }
    /// Of the draws themselves, and not of their bins.
    double sum() const { return m_sum; }
    double sumOfSquares() const { return m_squares; }

private:
    template <double (Random::*next)()>
    double draw(Random& random, int draws);

    Range m_range;
    Eigen::VectorXi m_counts;
    double m_sum = 0;
    double m_squares = 0;
};

/// The Poisson probability of each count in poissonReach(mean), as weights for an OutcomeCounter.
Vector poissonWeights(double mean);

} // namespace hillock
