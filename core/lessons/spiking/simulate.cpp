#include "core/lessons/spiking/spiking.h"
#include "core/math/random.h"

#include <cmath>

namespace hillock::spiking {
namespace {

/// Keeps the lowest and the highest voltage of each stretch of time, so that thinning loses no spike.
class Recorder {
public:
    static constexpr int stretches = 500;

    explicit Recorder(double duration) : m_width(duration / stretches) {}

    void add(double t, double voltage) {
        const Sample sample{t, voltage};
        if (t >= m_end) {
            m_end = t + m_width;
            m_kept.insert(m_kept.end(), 2, sample);
            return;
        }
        // The last two are this stretch's extremes, in the order in which they came.
        Sample& earlier = m_kept.end()[-2];
        Sample& later = m_kept.back();
        if (Range{earlier.value, earlier.value}.including(later.value).contains(voltage))
            return;
        if (std::abs(voltage - later.value) > std::abs(voltage - earlier.value))
            earlier = later;
        later = sample;
    }

    /// Every corner of the fall and the rest is kept, for as long as spikes can be told apart.
    void addSpike(double t, double restsUntil) {
        if (++m_spikes <= stretches) {
            m_kept.insert(m_kept.end(), {{t, 1}, {t, 0}, {restsUntil, 0}});
            m_end = restsUntil;
        } else {
            add(t, 1);
            add(t, 0);
        }
    }

    std::vector<Sample> endAt(double t, double voltage) {
        m_kept.push_back({t, voltage});
        return std::move(m_kept);
    }

private:
    double m_width;
    double m_end = 0;
    int m_spikes = 0;
    std::vector<Sample> m_kept;
};

/// The membrane between spikes. Its steps solve the equation exactly, noise and all, however long they are.
class Membrane {
public:
    explicit Membrane(const Inputs& in) : m_in(in), m_random(in.seed) {}

    double voltage() const { return m_in.current + m_offset; }
    void reset() { m_offset = -m_in.current; }

    /// Moves on by dt. If V reaches the threshold on the way, returns how soon.
    std::optional<double> advance(double dt) {
        const double leak = -std::expm1(-dt / m_in.tau);
        const double kick =
            m_in.sigma > 0 ? m_in.sigma * std::sqrt(leak * (2 - leak)) * m_random.gaussian() : 0;
        const double before = m_offset;
        m_offset += kick - leak * before;
        if (m_offset > m_threshold) {
            // Spread over the step, the kick is a steady extra current, towards which V climbs.
            const double target = kick / leak;
            return std::min(dt, m_in.tau * std::log((target - before) / (target - m_threshold)));
        }
        // Noise may also have touched the threshold and come back. Ignoring that would lose many spikes.
        if (m_in.sigma > 0) {
            const double variance = 2 * m_in.sigma * m_in.sigma * dt / m_in.tau;
            const double touched =
                std::exp(-2 * (m_threshold - before) * (m_threshold - m_offset) / variance);
            if (m_random.uniform() < touched)
                return dt / 2;
        }
        return std::nullopt;
    }

private:
    const Inputs& m_in;
    Random m_random;
    // Measured from the current, so that a current only just above the threshold keeps its digits.
    double m_offset = -m_in.current;
    double m_threshold = 1 - m_in.current;
};

/// Without noise a step need only be short enough to draw. With it, V must move little in one step.
double timeStep(const Inputs& in) {
    const double drawn = in.duration / Recorder::stretches;
    if (in.sigma == 0)
        return std::min(drawn, in.tau);
    return std::min(drawn, in.tau / (50 * std::max({1.0, in.current, in.sigma * in.sigma})));
}

} // namespace

double stepsOf(const Inputs& in) {
    return in.duration * (1 / timeStep(in) + rateAt(in, in.current));
}

Run simulate(const Inputs& in, const Progress& progress) {
    const double step = timeStep(in);
    Membrane membrane(in);
    Recorder recorder(in.duration);
    std::vector<double> spikes;
    double t = 0;
    for (long count = 1; t < in.duration; ++count) {
        recorder.add(t, membrane.voltage());
        const double next = std::min(t + step, in.duration);
        if (const auto soon = membrane.advance(next - t)) {
            t += *soon;
            spikes.push_back(t);
            recorder.addSpike(t, std::min(t + in.refractory, in.duration));
            membrane.reset();
            t += in.refractory;
        } else {
            t = next;
        }
        if (count % 65536 == 0)
            progress(std::min(1.0, t / in.duration));
    }
    return {Eigen::Map<Vector>(spikes.data(), std::ssize(spikes)),
            recorder.endAt(in.duration, membrane.voltage())};
}

} // namespace hillock::spiking
