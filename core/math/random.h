#pragma once

#include <boost/random/normal_distribution.hpp>

#include <bit>
#include <cstdint>

namespace hillock {

/// Seeded random draws that are the same on every platform, which the std:: distributions are not.
/// The bits come from Doty-Humphrey's SFC64, at about a nanosecond each.
class Random {
public:
    /// One seed gives any number of independent streams.
    explicit Random(int seed, int stream = 0) : m_a(seed), m_b(stream) {
        for (int warmUp = 0; warmUp < 20; ++warmUp)
            (*this)();
    }

    /// From 0 up to, but not including, 1.
    double uniform() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }
    /// Mean 0 and standard deviation 1.
    double gaussian() { return boost::random::normal_distribution<double>()(*this); }
    /// A whole number. The mean must not be negative.
    double poisson(double mean);

    // What Boost's distributions ask of a generator.
    using result_type = std::uint64_t;
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT64_MAX; }
    result_type operator()() {
        const result_type bits = m_a + m_b + m_counter++;
        m_a = m_b ^ (m_b >> 11);
        m_b = m_c + (m_c << 3);
        m_c = std::rotl(m_c, 24) + bits;
        return bits;
    }

private:
    result_type m_a;
    result_type m_b;
    result_type m_c = 0x9e3779b97f4a7c15;
    result_type m_counter = 1;
};

} // namespace hillock
