#include "core/lessons/inhibition/inhibition.h"

#include "core/lessons/inhibition/filter.h"
#include "core/pictures/pictures.h"
#include "core/text/format.h"
#include "core/tr.h"

namespace hillock::inhibition {
namespace {

void findSteadyState(const Eye& eye, const Vector& light, Results& out) {
    if (!out.stable) {
        const Undefined never{Tr::tr("The network never settles: I + K has the eigenvalue %1, which is not "
                                     "positive, so any trace of its stripes grows without end.")
                                  .arg(brief(out.leastEigenvalue))};
        out.response = out.evenResponse = out.receptiveField = never;
        out.evenGain = out.overshoot = never;
        return;
    }
    out.response = eye.response(light);
    out.evenGain = eye.response(Vector::Ones(light.size()))[0];
    out.evenResponse = Vector(*out.evenGain * light);
    out.overshoot = (*out.response - *out.evenResponse).maxCoeff();
    // K is symmetric, so the weights of one receptor are the whole eye's response to a spot of light on it.
    out.receptiveField = eye.response(Vector::Unit(light.size(), out.receptor));
}

void followInTime(const Eye& eye, const Inputs& in, Results& out) {
    const int n = static_cast<int>(in.light.size());
    constexpr double largest = 1e100; // Leaves room to calculate with it.
    const Vector state = eye.states(in.light, Vector::Constant(1, in.t), 0, n);
    out.state = Undefined{Tr::tr("The activity has grown past all bounds.")};
    if ((state.array().abs() < largest).all())
        out.state = state;

    // Times lie closest at the start, where the response changes fastest.
    out.times = duration * Vector::LinSpaced(121, 0, 1).cwiseAbs2();
    out.firstTraced = std::max(out.receptor - 1, 0);
    const Matrix traces =
        eye.states(in.light, out.times, out.firstTraced, std::min(out.receptor + 2, n) - out.firstTraced);
    out.traces = (traces.array().abs() < largest).select(traces, INFINITY);
}

Maybe<Balance> balanceOf(const Eye& eye, const Inputs& in, const Maybe<Vector>& activity, int receptor) {
    if (!activity)
        return Undefined{activity.reason()};
    const double inhibition =
        eye.inhibitionBy(in.wiring == Wiring::Feedback ? *activity : in.light)[receptor];
    const double own = (*activity)[receptor];
    return Balance{
        .inhibition = inhibition, .activity = own, .change = in.light[receptor] - inhibition - own};
}

void filterPicture(const Inputs& in, Results& out) {
    const Filter filter = in.field == FieldShape::Oriented
                              ? Filter::oriented(in.fieldWidth, in.orientation)
                              : Filter::centreSurround(in.fieldWidth, in.surround);
    out.pixels = pixelsOf(in.image, in.size);
    out.weights = filter.weights();
    out.weightSum = dot(out.weights.matrix().reshaped(), Vector::Ones(out.weights.matrix().size()));
    out.filtered = filter.applyTo(out.pixels.matrix());
    out.sliceRow = std::min(static_cast<int>(in.slice * in.size), in.size - 1);
}

} // namespace

Vector staircase(int steps, int width) {
    return Vector::LinSpaced(steps, 1, steps).transpose().replicate(width, 1).reshaped();
}

Results compute(const Inputs& in, const Progress& progress) {
    const int n = static_cast<int>(in.light.size());
    const Eye eye(n, in.strength, in.spread, in.wiring);
    Results out;
    out.stable = eye.isStable();
    out.eigenvalues = eye.eigenvalues();
    out.leastEigenvalue = out.eigenvalues.minCoeff();
    out.receptor = std::min(in.receptor, n) - 1;
    findSteadyState(eye, in.light, out);
    followInTime(eye, in, out);
    out.settled = balanceOf(eye, in, out.response, out.receptor);
    out.now = balanceOf(eye, in, out.state, out.receptor);
    progress(0.1);
    filterPicture(in, out);
    return out;
}

} // namespace hillock::inhibition
