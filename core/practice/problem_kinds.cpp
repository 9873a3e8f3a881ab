#include "core/practice/problem_kinds.h"

#include "core/math/stops.h"
#include "core/text/format.h"
#include "core/tr.h"

#include <boost/random/uniform_int_distribution.hpp>

namespace hillock {
namespace {

int between(Random& random, int least, int most) {
    return boost::random::uniform_int_distribution(least, most)(random);
}

double signOf(Random& random) {
    return between(random, 0, 1) == 1 ? 1 : -1;
}

/// Never all zero.
Vector smallVector(Random& random, int size, int least = -3, int most = 3) {
    Vector v = Vector::Zero(size);
    while (v.isZero())
        for (double& entry : v)
            entry = between(random, least, most);
    return v;
}

/// A vector whose length is a whole number too.
Vector wholeLengthVector(Random& random) {
    const std::vector<Vector> shapes{vec({1, 2, 2}), vec({0, 3, 4}), vec({2, 3, 6}),
                                     vec({2, 4, 4}), vec({1, 4, 8}), vec({4, 4, 7})};
    Vector v = shapes[between(random, 0, static_cast<int>(shapes.size()) - 1)];
    std::ranges::rotate(v, v.begin() + between(random, 0, 2));
    for (double& entry : v)
        entry *= signOf(random);
    return v;
}

QString factor(double number) {
    return number < 0 ? '(' + asTex(vec({number})) + ')' : asTex(vec({number}));
}

/// Each product is a formula of its own, so that a narrow panel can break the line.
QString products(const Vector& a, const Vector& b) {
    QStringList terms;
    for (int i = 0; i < a.size(); ++i)
        terms << QString(R"($%1 \times %2$)").arg(factor(a[i]), factor(b[i]));
    return terms.join(" + ");
}

QString matrixTex(const Matrix& m) {
    QStringList rows;
    for (const auto& row : m.rowwise())
        rows << asTex(row).remove('(').remove(')').replace(',', '&');
    return R"(\begin{bmatrix})" + rows.join(R"(\\)") + R"(\end{bmatrix})";
}

QString given(const char* role, const char* name, const QString& tex) {
    return QString(R"($$\%1{\mathbf{%2} = %3}$$)").arg(role, name, tex) + "\n\n";
}

Setting neuronSum(Random& random) {
    const Vector x = smallVector(random, 3, 0, 4);
    const Vector w = smallVector(random, 3);
    const double bias = between(random, -4, 4);
    return {given("input", "x", asTex(x)) + given("weight", "w", asTex(w)) +
                Tr::tr("The bias is $%1$. What is the neuron's sum?").arg(bias),
            Tr::tr("Multiply each weight by its input, and add the bias: %1 + $%2$.")
                .arg(products(w, x), factor(bias)),
            {{"x", x}, {"w", w}, {"bias", bias}},
            "sum"};
}

Setting neuronOutput(Random& random) {
    Setting setting = neuronSum(random);
    const bool step = between(random, 0, 1) == 1;
    setting.question = setting.question.section("\n\n", 0, 1) + "\n\n" +
                       (step ? Tr::tr("The bias is $%1$, and $f$ is a step. What is the output?")
                             : Tr::tr("The bias is $%1$, and $f$ is a ReLU. What is the output?"))
                           .arg(setting.scene.back().value.number());
    setting.method += ' ' + (step ? Tr::tr("A step gives 1 for a sum of 0 or more, and else 0.")
                                  : Tr::tr("A ReLU keeps a positive sum, and turns any other into 0."));
    setting.scene.push_back({"nonlinearity", step ? "step" : "relu"});
    setting.resultKey = "output";
    return setting;
}

Setting layerSum(Random& random) {
    const int neurons = between(random, 2, 3);
    const Vector x = smallVector(random, between(random, 2, 3), 0, 3);
    Matrix weights(neurons, x.size());
    QString method = Tr::tr("Take the dot product of each row with the input.") + '\n';
    for (int row = 0; row < neurons; ++row) {
        weights.row(row) = smallVector(random, x.size());
        method += QString("\n%1. %2").arg(row + 1).arg(products(weights.row(row), x));
    }
    return {given("weight", "W", matrixTex(weights)) + given("input", "x", asTex(x)) +
                Tr::tr(R"(What is $\weight{\mathbf{W}}\input{\mathbf{x}}$?)"),
            method,
            {{"W", weights}, {"x", x}, {"bias", 0}, {"nonlinearity", "linear"}, {"sigma", 0}},
            "sum"};
}

/// Three vectors, of which the first two are independent. Half the time the third is a mix of them.
std::pair<Matrix, QString> threeVectors(Random& random) {
    const Vector first = vec({1, 0, 1.0 * between(random, -2, 2)}) * signOf(random);
    const Vector second = vec({1.0 * between(random, -2, 2), signOf(random), 1.0 * between(random, -2, 2)});
    const double a = signOf(random) * between(random, 1, 2);
    const double b = signOf(random);
    const Vector mix = a * first + b * second;
    const bool leavesPlane = between(random, 0, 1) == 1;
    Matrix rows(3, 3);
    rows << first.transpose(), second.transpose(),
        (mix + vec({0, 0, leavesPlane ? signOf(random) * between(random, 1, 2) : 0})).transpose();
    return {rows, Tr::tr("Only one mix of rows 1 and 2 has the first two entries of row 3: $%1$ times row 1 "
                         "plus $%2$ times row 2, which is $%3$.")
                          .arg(a)
                          .arg(b)
                          .arg(asTex(mix)) +
                      ' ' +
                      (leavesPlane ? Tr::tr("Its last entry is wrong, so row 3 adds a new direction.")
                                   : Tr::tr("That is row 3 exactly, so it adds no new direction."))};
}

Setting layerRank(Random& random) {
    const auto [rows, method] = threeVectors(random);
    return {given("weight", "W", matrixTex(rows)) + Tr::tr("What is its rank?"),
            method,
            {{"view", "null-space"}, {"W", rows}, {"x", vec({1, 1, 1})}},
            "rank"};
}

QString inputAndWeights(const Vector& x, const Vector& w) {
    return given("input", "x", asTex(x)) + given("weight", "w", asTex(w));
}

Setting arrowDot(Random& random) {
    const Vector x = smallVector(random, 2);
    const Vector w = smallVector(random, 2);
    return {inputAndWeights(x, w) + Tr::tr(R"(What is $\weight{\mathbf{w}}\cdot\input{\mathbf{x}}$?)"),
            Tr::tr("Multiply entry by entry, and add: %1.").arg(products(w, x)),
            {{"x", x}, {"w", w}},
            "dot"};
}

/// `along` times w, plus `across` times w turned by a right angle.
Vector relativeTo(const Vector& w, double along, double across) {
    return along * w + across * vec({-w[1], w[0]});
}

Setting arrowProjection(Random& random) {
    const Vector w = smallVector(random, 2, -2, 2);
    const int along = between(random, -2, 2);
    const Vector x = relativeTo(w, along, signOf(random));
    return {
        inputAndWeights(x, w) +
            Tr::tr(
                R"(What is $\output{\mathbf{z}}$, the projection of $\input{\mathbf{x}}$ on $\weight{\mathbf{w}}$?)"),
        Tr::tr(
            R"($\mathbf{x}\cdot\mathbf{w} = %1$ and $\mathbf{w}\cdot\mathbf{w} = %2$. Their ratio, $%3$, is how many times $\mathbf{w}$ to take.)")
            .arg(asTex(vec({x.dot(w)})))
            .arg(w.squaredNorm())
            .arg(along),
        {{"x", x}, {"w", w}},
        "z"};
}

Setting arrowAngle(Random& random) {
    const Vector w = smallVector(random, 2, -2, 2);
    const Vector turn = smallVector(random, 2, -1, 1);
    const Vector x = relativeTo(w, turn[0], turn[1]);
    return {inputAndWeights(x, w) + Tr::tr("What is the angle between them, in degrees?"),
            Tr::tr(R"(Its cosine is the dot product over both lengths: $%1 / (\sqrt{%2}\sqrt{%3})$.)")
                .arg(asTex(vec({x.dot(w)})))
                .arg(x.squaredNorm())
                .arg(w.squaredNorm()),
            {{"x", x}, {"w", w}},
            "angle"};
}

QString twoPatterns(const Vector& a, const Vector& b) {
    return given("weight", "a", asTex(a)) + given("input", "b", asTex(b));
}

Setting patternDot(Random& random) {
    const Vector a = smallVector(random, 4);
    const Vector b = smallVector(random, 4);
    return {twoPatterns(a, b) + Tr::tr(R"(What is $\weight{\mathbf{a}}^\top\input{\mathbf{b}}$?)"),
            Tr::tr("A row times a column is the dot product: %1.").arg(products(a, b)),
            {{"a", a}, {"b", b}},
            "dot"};
}

Setting patternLength(Random& random) {
    const Vector a = wholeLengthVector(random);
    return {given("weight", "a", asTex(a)) + Tr::tr("What is its length, as a ruler would measure it?"),
            Tr::tr("Add the squares, %1, and take the root.").arg(products(a, a)),
            {{"view", "length"}, {"a", a}, {"b", smallVector(random, 3)}, {"p", 2}},
            "norm_a"};
}

Setting patternDistance(Random& random) {
    const Vector b = smallVector(random, 3);
    const Vector apart = wholeLengthVector(random);
    return {twoPatterns(b + apart, b) + Tr::tr("How far apart are they?"),
            Tr::tr("Their difference is $%1$. Add its squares, %2, and take the root.")
                .arg(asTex(apart), products(apart, apart)),
            {{"a", b + apart}, {"b", b}},
            "distance"};
}

Edit ownSet(const Matrix& rows, const Vector& g, const char* analysis) {
    return {{"basis", "custom"}, {"vectors", rows}, {"g", g}, {"normalise", false}, {"analysis", analysis}};
}

Setting setIndependent(Random& random) {
    const auto [rows, method] = threeVectors(random);
    Edit room = ownSet(rows, rows.row(0) + rows.row(1), "inverse");
    room.push_back({"view", "room"});
    return {QString(R"($$\weight{%1}$$)").arg(matrixTex(rows)) + "\n\n" +
                Tr::tr("Are these three rows independent?"),
            method, room, "independent"};
}

Setting setSpectrum(Random& random) {
    const Matrix rows = mat({{1, 1, 1, 1}, {1, 1, -1, -1}, {1, -1, -1, 1}, {1, -1, 1, -1}}) / 2;
    const Vector g = 2 * smallVector(random, 4, 0, 3);
    return {given("input", "g", asTex(g)) + QString(R"($$\weight{\tfrac12%1}$$)").arg(matrixTex(2 * rows)) +
                "\n\n" +
                Tr::tr(R"(These four rows are orthonormal. What is the spectrum of $\input{\mathbf{g}}$?)"),
            Tr::tr(R"(Take the dot product of $\mathbf{g}$ with each row. For row 2 it is half of %1.)")
                .arg(products(2 * rows.row(1), g)),
            ownSet(rows, g, "transpose"), "spectrum"};
}

} // namespace

const std::map<QString, std::vector<ProblemKind>>& problemKinds() {
    static const std::map<QString, std::vector<ProblemKind>> kinds{
        {"neuron", {neuronSum, neuronOutput}},
        {"network", {layerSum, layerRank}},
        {"projection", {arrowDot, arrowProjection, arrowAngle}},
        {"similarity", {patternDot, patternLength, patternDistance}},
        {"basis", {setIndependent, setSpectrum}},
    };
    return kinds;
}

QString asTex(const Vector& v) {
    QStringList entries;
    for (const double entry : v)
        entries << brief(snap(entry, 1e-9)).replace(u'−', '-');
    return v.size() == 1 ? entries.first() : '(' + entries.join(", ") + ')';
}

} // namespace hillock
