#pragma once

#include "core/math/vectors.h"

namespace hillock::inhibition {

enum class Wiring { Feedforward, Feedback };

/// A row of receptors, each of which inhibits those d places away by strength · exp(−d / spread). The row is
/// mirrored at both ends, again and again, and K collects these weights.
///
/// In such a row K only scales a pattern of stripes, cos(π k (i + ½) / n). So the stripes are K's
/// eigenvectors, and each can be followed alone, exactly, with no matrix to invert and no time steps.
class Eye {
public:
    Eye(int receptors, double strength, double spread, Wiring wiring);

    /// Of I + K. Entry k belongs to the stripes that change sign k times.
    const Vector& eigenvalues() const { return m_eigenvalues; }
    /// Without feedback, or with every eigenvalue positive.
    bool isStable() const;

    /// K times the lights, or with feedback the activities: what each receptor is inhibited by.
    Vector inhibitionBy(const Vector& sources) const;
    /// The steady state of a stable eye: e − K e, or with feedback (I + K)⁻¹ e.
    Vector response(const Vector& light) const;
    /// Column j is y at times[j] after the light comes on, from y = 0, for `count` receptors from `first` on.
    /// dy/dt is e − K e − y, or with feedback e − (I + K) y. An entry that overflows is not finite.
    Matrix states(const Vector& light, const Vector& times, int first, int count) const;

private:
    /// How much of each pattern of stripes is in what drives the receptors.
    Vector drive(const Vector& light) const;

    Matrix m_stripes; ///< One in each column, at length 1.
    Vector m_eigenvalues;
    Vector m_gains; ///< On the way in, for each pattern.
    Vector m_rates; ///< At which each pattern decays.
};

} // namespace hillock::inhibition
