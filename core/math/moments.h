#pragma once

#include "core/maybe.h"
#include "core/tr.h"

namespace hillock {

/// `squares` is the sum of the draws' squared distances from their own mean. Divides by n − 1.
inline Maybe<double> sampleVariance(double squares, double draws) {
    if (draws < 2)
        return Undefined{Tr::tr("A spread needs at least two draws.")};
    return squares / (draws - 1);
}

/// The mean and variance of draws that are not kept, by Welford's update, which loses no digits to a large
/// mean.
class Moments {
public:
    void add(double draw) {
        const double surprise = draw - m_mean;
        m_mean += surprise / ++m_count;
        m_squares += surprise * (draw - m_mean);
    }

    double mean() const { return m_mean; }
    Maybe<double> variance() const { return sampleVariance(m_squares, m_count); }

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

} // namespace hillock
