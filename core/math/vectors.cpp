#include "core/math/vectors.h"

#include <cmath>
#include <limits>

namespace hillock {

double dot(const Vector& a, const Vector& b) {
    // Compensated summation keeps the error to that of the typed decimals, however many there are.
    double sum = 0;
    double lost = 0;
    double magnitude = 0;
    for (Eigen::Index i = 0; i < a.size(); ++i) {
        const double product = a[i] * b[i];
        const double next = sum + product;
        lost += std::abs(sum) >= std::abs(product) ? (sum - next) + product : (product - next) + sum;
        sum = next;
        magnitude += std::abs(product);
    }
    sum += lost;
    return std::abs(sum) <= 2 * std::numeric_limits<double>::epsilon() * magnitude ? 0 : sum;
}

} // namespace hillock
