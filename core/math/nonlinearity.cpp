#include "core/math/nonlinearity.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace hillock {

double squash(Nonlinearity f, double v) {
    switch (f) {
    case Nonlinearity::Logistic:
        return 1 / (1 + std::exp(-v));
    case Nonlinearity::Arctan:
        return 2 / std::numbers::pi * std::atan(v);
    case Nonlinearity::Semilinear:
        return std::clamp(v, 0.0, 1.0);
    case Nonlinearity::Relu:
        return std::max(v, 0.0);
    case Nonlinearity::Step:
        return v >= 0 ? 1 : 0;
    case Nonlinearity::Linear:
        break;
    }
    return v;
}

Range nearLinearZone(Nonlinearity f) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    // A smooth sigmoid's zone ends where its tangent at 0 meets its floor and its ceiling.
    switch (f) {
    case Nonlinearity::Logistic:
        return {-2, 2};
    case Nonlinearity::Arctan:
        return {-std::numbers::pi / 2, std::numbers::pi / 2};
    case Nonlinearity::Semilinear:
        return {0, 1};
    case Nonlinearity::Relu:
        return {0, infinity};
    case Nonlinearity::Step:
        return {0, 0};
    case Nonlinearity::Linear:
        break;
    }
    return {-infinity, infinity};
}

double halfway(Nonlinearity f) {
    if (f == Nonlinearity::Logistic || f == Nonlinearity::Step)
        return 0;
    return f == Nonlinearity::Arctan ? 1 : 0.5;
}

} // namespace hillock
