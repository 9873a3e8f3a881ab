#include "core/lessons/network/network.h"

#include "core/math/decompose.h"
#include "core/math/random.h"
#include "core/tr.h"

namespace hillock::network {
namespace {

Vector weightedSums(const Inputs& in, double bias) {
    // The bias is the weight of an input that is always 1.
    const Vector x = resized(in.x, in.x.size() + 1, 1);
    Vector sums(in.W.rows());
    for (int i = 0; i < sums.size(); ++i)
        sums[i] = dot(resized(in.W.row(i), x.size(), bias), x);
    return sums;
}

Vector respond(const Inputs& in, const Vector& sums) {
    return sums.unaryExpr([&](double sum) { return squash(in.nonlinearity, in.steepness * sum); });
}

Matrix runningSums(const Matrix& products) {
    Matrix sums = Matrix::Zero(products.rows(), products.cols() + 1);
    for (int j = 0; j < products.cols(); ++j)
        sums.col(j + 1) = sums.col(j) + products.col(j);
    return sums;
}

/// The chosen numbers counted from 0, or all of them if none is chosen.
QList<int> chosenOrAll(const QList<int>& chosen, Eigen::Index count) {
    QList<int> indices;
    for (int i = 0; i < count; ++i)
        if (chosen.isEmpty() || chosen.contains(i + 1))
            indices << i;
    return indices;
}

Maybe<Matrix> submatrix(const Inputs& in) {
    const Block block = selection(in);
    if (block.rows.isEmpty())
        return Undefined{Tr::tr("No row or column is selected.")};
    return Matrix(in.W(block.rows, block.columns));
}

} // namespace

Block selection(const Inputs& in) {
    if (in.rows.isEmpty() && in.columns.isEmpty())
        return {};
    return {chosenOrAll(in.rows, in.W.rows()), chosenOrAll(in.columns, in.W.cols())};
}

Slid slid(const Inputs& in, const Results& out, double t) {
    return {in.x + t * out.direction, out.sum + t * out.drift};
}

Results compute(const Inputs& in) {
    Results out;
    out.products = in.W * in.x.asDiagonal();
    out.runningSums = runningSums(out.products);
    out.weighted = weightedSums(in, 0);
    out.sum = weightedSums(in, in.bias);
    out.output = respond(in, out.sum);
    out.noisyOutput = out.output;
    Random random(in.seed);
    for (double& y : out.noisyOutput)
        y += in.sigma * random.gaussian();
    out.submatrix = submatrix(in);

    const Decomposition decomposition(in.W);
    out.rank = decomposition.rank();
    out.nullSpace = decomposition.nullSpace();
    out.nullity = static_cast<int>(out.nullSpace.rows());
    if (out.nullity > 0) {
        out.direction = out.nullSpace.row(std::min(in.nullVector, out.nullity) - 1);
        // Rounding error left in W d would be enough to trip a step that sits on its threshold.
        out.drift = chopped(in.W * out.direction, in.W.stableNorm() * static_cast<double>(in.W.cols()));
    } else {
        out.direction = Vector::Unit(in.x.size(), 0);
        out.drift = in.W.col(0);
    }
    const Slid moved = slid(in, out, in.slide);
    out.slidX = moved.x;
    out.slidSum = moved.sum;
    out.slidOutput = respond(in, moved.sum);
    return out;
}

} // namespace hillock::network
