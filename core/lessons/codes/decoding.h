#pragma once

#include "core/lessons/codes/codes.h"

// Reading a noisy pattern: the answer is the relative whose surviving pattern lies nearest.
// Patterns are scaled to unit length before any lesion, so that neither code is the louder one.
namespace hillock::codes {

Trial runTrial(const Analysis& code, const Inputs& in);

/// The chance of a right answer, over all relatives, as a function of the noise's standard deviation.
/// A relative who is lost counts as wrong. Good to 0.01 where it is simulated, and to 0.001 elsewhere.
std::function<double(double)> accuracyUnderNoise(Code which, const Analysis& code, const Inputs& in,
                                                 const Progress& progress);

/// Whether the Walsh code's accuracy has to be found by trials, having no formula.
bool needsSimulation(const Inputs& in);

} // namespace hillock::codes
