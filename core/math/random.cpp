#include "core/math/random.h"

#include "core/math/distributions.h"

#include <boost/random/poisson_distribution.hpp>

#include <cmath>

namespace hillock {

double Random::poisson(double mean) {
    if (mean == 0) // Boost asks for a positive mean.
        return 0;
    if (mean > poissonIsGaussianAbove)
        return std::round(mean + std::sqrt(mean) * gaussian());
    return boost::random::poisson_distribution<int>(mean)(*this);
}

} // namespace hillock
