#pragma once

#include "core/math/range.h"

namespace hillock {

/// The point non-linearity f of a generic neuron.
enum class Nonlinearity { Logistic, Arctan, Semilinear, Relu, Step, Linear };

double squash(Nonlinearity f, double v);

/// Where f is close to a rising straight line. Below, it is suppressed; above, saturated.
/// An end is infinite where f has no such zone.
Range nearLinearZone(Nonlinearity f);

/// The v at which f first reaches ½.
double halfway(Nonlinearity f);

} // namespace hillock
