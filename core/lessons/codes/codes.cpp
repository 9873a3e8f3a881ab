#include "core/lessons/codes/codes.h"

#include "core/lessons/codes/decoding.h"

#include <numeric>

namespace hillock::codes {
namespace {

QList<int> countSignChanges(const Matrix& patterns) {
    const Eigen::Index steps = patterns.cols() - 1;
    QList<int> changes;
    for (const auto& row : patterns.rowwise())
        changes << static_cast<int>((row.head(steps).array() * row.tail(steps).array() < 0).count());
    return changes;
}

/// A relative is lost when no neuron tells their pattern from another's, or from silence.
void findTheLost(Analysis& code) {
    const Eigen::ArrayXXd activity = code.surviving.transpose();
    Eigen::Index least = activity.rows();
    for (int i = 0; i < activity.cols(); ++i) {
        Eigen::Index telling = (activity.col(i) != 0).count();
        for (int j = 0; j < activity.cols(); ++j)
            if (j != i)
                telling = std::min(telling, (activity.col(i) != activity.col(j)).count());
        if (telling == 0)
            code.lost << i + 1;
        least = std::min(least, telling);
    }
    code.leastDifference = static_cast<int>(least);
}

/// Each electrode rules out those who would give another reading. One in a dead neuron rules out nobody.
void narrowDown(Analysis& code, const Inputs& in) {
    code.candidates.resize(in.size);
    std::ranges::iota(code.candidates, 1);
    code.narrowing = {in.size};
    for (const int neuron : in.electrodes) {
        const auto readings = code.surviving.col(neuron - 1);
        code.candidates.removeIf([&](int item) { return readings[item - 1] != readings[in.item - 1]; });
        code.narrowing << static_cast<int>(code.candidates.size());
    }
}

Analysis analyse(Code which, const Inputs& in, const Progress& progress) {
    Analysis code;
    code.patterns =
        which == Code::Walsh ? walshPatterns(in.size, in.order) : Matrix(Matrix::Identity(in.size, in.size));
    code.gram = code.patterns * code.patterns.transpose();
    code.signChanges = countSignChanges(code.patterns);
    code.surviving = code.patterns;
    for (const int neuron : in.lesions)
        code.surviving.col(neuron - 1).setZero();
    findTheLost(code);
    narrowDown(code, in);
    code.trial = runTrial(code, in);

    const auto accuracyAt = accuracyUnderNoise(which, code, in, progress);
    code.accuracy = accuracyAt(in.sigma);
    if (in.view == View::Noise) {
        code.curve.sigmas = Vector::LinSpaced(51, 0, std::max(1.0, in.sigma));
        code.curve.accuracies = code.curve.sigmas.unaryExpr(accuracyAt);
    }
    return code;
}

} // namespace

QList<int> lookalikes(const Matrix& surviving, int item) {
    QList<int> same;
    for (int other = 1; other <= surviving.rows(); ++other)
        if (other != item && surviving.row(other - 1) == surviving.row(item - 1))
            same << other;
    return same;
}

Vector products(const Matrix& patterns, int item, int other) {
    return patterns.row(item - 1).cwiseProduct(patterns.row(other - 1));
}

Results compute(const Inputs& in, const Progress& progress) {
    Results out{.grandmother = analyse(Code::Grandmother, in, progress),
                .walsh = analyse(Code::Walsh, in, progress)};
    const Analysis& asked = out.of(in.code);
    out.patterns = asked.patterns;
    out.gram = asked.gram;
    out.signChanges = asked.signChanges;
    out.dot = asked.gram(in.item - 1, in.other - 1);
    out.recognisable = asked.recognisable();
    out.lost = asked.lost;
    out.candidates = asked.candidates;
    out.candidateCount = asked.narrowing.last();
    out.accuracy = asked.accuracy;
    out.decoded = asked.trial.decoded;
    out.electrodeCount = static_cast<int>(in.electrodes.size());
    out.lesionCount = static_cast<int>(in.lesions.size());
    return out;
}

} // namespace hillock::codes
