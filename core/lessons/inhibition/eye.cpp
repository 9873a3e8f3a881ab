#include "core/lessons/inhibition/eye.h"

#include "core/math/decompose.h"

#include <numbers>

namespace hillock::inhibition {
namespace {

Matrix stripesOf(int n) {
    // Only 4n different cosines occur.
    const Vector cosines =
        (Eigen::ArrayXd::LinSpaced(4 * n, 0, 4 * n - 1) * std::numbers::pi / (2 * n)).cos();
    Matrix stripes(n, n);
    for (int k = 0; k < n; ++k)
        for (int i = 0; i < n; ++i)
            stripes(i, k) = cosines[k * (2 * i + 1) % (4 * n)];
    return stripes.colwise().normalized();
}

/// The sum of 2 q^d cos(d · angle) over d = 1, 2, 3 …, where q = exp(−1 / spread). The geometric series is
/// written in 1 − q and 1 − cos(angle), which stay accurate when they are small.
double neighbourSum(double spread, double angle) {
    const double q = std::exp(-1 / spread);
    const double fall = -std::expm1(-1 / spread);
    const double turn = 2 * std::pow(std::sin(angle / 2), 2);
    return 2 * q * (fall - turn) / (fall * fall + 2 * q * turn);
}

/// Where dy/dt = 1 − rate · y has got to from 0, after time t.
double risen(double rate, double t) {
    return rate == 0 ? t : -std::expm1(-rate * t) / rate;
}

} // namespace

Eye::Eye(int receptors, double strength, double spread, Wiring wiring) : m_stripes(stripesOf(receptors)) {
    Eigen::ArrayXd inhibition(receptors); // K's eigenvalues.
    for (int k = 0; k < receptors; ++k)
        inhibition[k] = strength * neighbourSum(spread, std::numbers::pi * k / receptors);
    m_eigenvalues = chopped((1 + inhibition).matrix(), 1);
    m_gains = m_rates = Vector::Ones(receptors);
    if (wiring == Wiring::Feedback)
        m_rates = m_eigenvalues;
    else
        m_gains = 1 - inhibition;
}

bool Eye::isStable() const {
    return m_rates.minCoeff() > 0;
}

Vector Eye::drive(const Vector& light) const {
    // An unstable eye would blow rounding errors up into stripes that the light does not have.
    return chopped(m_stripes.transpose() * light, light.norm()).cwiseProduct(m_gains);
}

Vector Eye::inhibitionBy(const Vector& sources) const {
    const Vector amounts = (m_stripes.transpose() * sources).array() * (m_eigenvalues.array() - 1);
    return m_stripes * amounts;
}

Vector Eye::response(const Vector& light) const {
    const Vector amounts = drive(light).cwiseQuotient(m_rates);
    return chopped(m_stripes * amounts, amounts.norm());
}

Matrix Eye::states(const Vector& light, const Vector& times, int first, int count) const {
    const Vector driven = drive(light);
    const Matrix amounts =
        Matrix::NullaryExpr(driven.size(), times.size(), [&](Eigen::Index k, Eigen::Index j) {
            return driven[k] == 0 ? 0 : driven[k] * risen(m_rates[k], times[j]);
        });
    return m_stripes.middleRows(first, count).lazyProduct(amounts);
}

} // namespace hillock::inhibition
