#pragma once

#include "core/maybe.h"
#include "core/tr.h"

namespace hillock {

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
    /// Divides by n − 1.
    Maybe<double> variance() const {
        if (m_count < 2)
            return Undefined{Tr::tr("A spread needs at least two draws.")};
        return m_squares / (m_count - 1);
    }

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

} // namespace hillock
