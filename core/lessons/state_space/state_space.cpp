#include "core/lessons/state_space/state_space.h"

#include "core/formula/formula.h"
#include "core/lessons/state_space/gaps.h"
#include "core/text/format.h"
#include "core/tr.h"

#include <Eigen/Geometry>

namespace hillock::state_space {
namespace {

constexpr int fewestSteps = 500;
constexpr int mostSteps = 8000;

/// NaN where there is no value, or one too large to compute with.
double rateAt(const Formula& formula, double t) {
    const double rate = formula(t);
    return std::abs(rate) <= 1e100 ? rate : NAN;
}

Vector ratesAt(const Formula& formula, const Vector& times) {
    return times.unaryExpr([&](double t) { return rateAt(formula, t); });
}

/// Whether straight lines between the samples follow the formula, apart from a few corners and jumps.
bool follows(const Formula& formula, const Vector& times, double tolerance) {
    // Far from any simple fraction, so that no rhythm can hide by keeping step with the samples.
    constexpr double share = 0.381966;
    constexpr int probes = 97;
    Vector errors(probes);
    Vector rates(probes);
    for (int probe = 0; probe < probes; ++probe) {
        const Eigen::Index i = probe * (times.size() - 1) / probes;
        const Range line{rateAt(formula, times[i]), rateAt(formula, times[i + 1])};
        rates[probe] = rateAt(formula, Range{times[i], times[i + 1]}.at(share));
        errors[probe] = std::abs(rates[probe] - line.at(share));
    }
    return (errors.array() > tolerance * rangeOf(rates).span()).count() < probes / 10;
}

void findTimes(const std::vector<Formula>& formulas, double tMax, Results& out) {
    const auto allFollow = [&](double tolerance) {
        return std::ranges::all_of(formulas,
                                   [&](const Formula& f) { return follows(f, out.times, tolerance); });
    };
    for (int steps = fewestSteps; steps <= mostSteps; steps *= 2) {
        out.times = Vector::LinSpaced(steps + 1, 0, steps) * tMax / steps;
        if (allFollow(0.001))
            return;
    }
    out.tooFast = !allFollow(0.05);
}

void findState(const std::vector<Formula>& formulas, double t, Results& out) {
    Vector state(3);
    QString missing;
    for (int n = 2; n >= 0; --n) {
        state[n] = rateAt(formulas[n], t);
        out.traces[n].now = state[n];
        if (std::isnan(state[n])) {
            missing = (std::isfinite(formulas[n](t)) ? Tr::tr("y%1 is too large at t = %2.")
                                                     : Tr::tr("y%1 has no value at t = %2."))
                          .arg(n + 1)
                          .arg(brief(t, 6));
            out.traces[n].now = Undefined{missing};
        }
    }
    out.state = missing.isEmpty() ? Maybe<Vector>(state) : Undefined{missing};
    out.length = missing.isEmpty() ? Maybe<double>(state.stableNorm()) : Undefined{missing};
}

/// The path has as many dimensions as there are independent steps from its first point to the others.
void findDimensions(Results& out) {
    Matrix all(out.times.size(), 3);
    all << out.traces[0].rates, out.traces[1].rates, out.traces[2].rates;
    std::vector<Eigen::Index> known;
    for (Eigen::Index i = 0; i < all.rows(); ++i)
        if (!all.row(i).hasNaN())
            known.push_back(i);
    if (known.empty()) {
        out.dimensions = Undefined{Tr::tr("The formulas never all have a value, so there is no path.")};
        return;
    }
    // Each neuron is measured against its own largest rate, so that a loud one does not drown the others.
    Matrix points = all(known, Eigen::indexing::all);
    const Vector scales = points.cwiseAbs().colwise().maxCoeff().cwiseMax(1e-100);
    points *= scales.cwiseInverse().asDiagonal();

    // Gram-Schmidt on the longest step left each time. It stops well above the rounding of a long formula.
    Matrix left = points.rowwise() - points.row(0);
    std::vector<Eigen::Vector3d> directions;
    Eigen::Index longest = 0;
    while (directions.size() < 3 && left.rowwise().norm().maxCoeff(&longest) > 1e-9) {
        directions.emplace_back(left.row(longest).normalized());
        left -= (left * directions.back() * directions.back().transpose()).eval();
    }
    out.dimensions = static_cast<int>(directions.size());
    if (directions.size() == 2)
        out.normal = directions[0].cross(directions[1]).cwiseQuotient(scales).stableNormalized();
}

} // namespace

Results compute(const Inputs& in) {
    std::vector<Formula> formulas;
    for (const QString& text : in.formulas())
        formulas.emplace_back(text, QStringList{"t"});
    Results out;
    findTimes(formulas, in.tMax, out);
    for (int n = 0; n < 3; ++n)
        out.traces[n] = traceWithGaps([&](double t) { return rateAt(formulas[n], t); }, out.times,
                                      ratesAt(formulas[n], out.times));
    findState(formulas, in.t, out);
    findDimensions(out);
    return out;
}

} // namespace hillock::state_space
