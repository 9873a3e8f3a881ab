#include "core/lesson/report.h"
#include "core/lessons/network/network.h"
#include "core/math/moments.h"
#include "tests/core/support.h"

#include <QJsonArray>

using namespace hillock;
using namespace hillock::network;
using namespace hillock::testing;

namespace {

Inputs lecture() {
    return {.W = mat({{2, 1, -2, 3}, {3, 1, -2, 2}, {4, 6, 5, -3}, {1, -2, 2, 1}}), .x = vec({2, 3, 0, 1})};
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheLecturesNumbers() {
        Inputs in = lecture();
        QCOMPARE(compute(in).sum, vec({10, 11, 23, -3}));
        QCOMPARE(compute(in).rank, 4);
        in.bias = -4;
        QVERIFY(compute(in).output.isApprox(vec({0.997527377, 0.999088949, 0.999999994, 0.000911051}), 1e-8));
        in.steepness = 2;
        in.nonlinearity = Nonlinearity::Relu;
        QCOMPARE(compute(in).output, vec({12, 14, 38, 0}));
    }

    void fullRankPrintsAnEmptyNullSpace() {
        const Lesson network = lesson();
        const Outcome outcome = network.compute(network.with({{"W", lecture().W}}), ignoreProgress);
        QCOMPARE(report(network, outcome).value("results")["null_space"], QJsonValue(QJsonArray()));
    }

    void typedDecimalsHaveTheirPaperRank() {
        QCOMPARE(compute({.W = mat({{0.1, 0.3}, {0.3, 0.9}}), .x = vec({1, 1})}).rank, 1);
    }

    void rowsAndColumnsGiveTheSameSums() {
        QVERIFY(holds([] {
            const int n = anyInt(1, 8);
            const Inputs in{.W = anyMatrix(anyInt(1, 8), n), .x = anyVector(n), .bias = anyInt(-5, 5) / 2.0};
            const Results out = compute(in);
            const Vector product = in.W * in.x;
            RC_ASSERT((out.runningSums.col(n) - product).norm() < 1e-11);
            RC_ASSERT((out.sum.array() - in.bias - product.array()).abs().maxCoeff() < 1e-11);
        }));
    }

    void slidingAlongTheNullSpaceChangesOnlyTheInput() {
        QVERIFY(holds([] {
            const int m = anyInt(1, 6);
            const int n = m + anyInt(1, 4);
            const Inputs in{.W = anyMatrix(m, n), .x = anyVector(n), .slide = 3, .nullVector = anyInt(1, 5)};
            const Results out = compute(in);
            RC_ASSERT(out.rank + out.nullity == n);
            RC_ASSERT((in.W * out.nullSpace.transpose()).norm() < 1e-12);
            RC_ASSERT(std::abs((out.slidX - in.x).norm() - 3) < 1e-12);
            RC_ASSERT((in.W * out.slidX - out.sum).norm() < 1e-11);
            RC_ASSERT(out.slidOutput == out.output);
        }));
    }

    void slidingDoesNotTripAStepOnItsThreshold() {
        for (const double slide : {-4.7, 0.3, 1e6}) {
            const Results out = compute({.W = mat({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}),
                                         .x = vec({0.1, -0.2, 0.1}),
                                         .nonlinearity = Nonlinearity::Step,
                                         .slide = slide});
            QCOMPARE(out.slidOutput, vec({1, 1, 1}));
        }
    }

    void atFullRankTheSlideShows() {
        const Results out = compute(lecture());
        QCOMPARE(out.slidX, vec({4, 3, 0, 1}));
        QCOMPARE(out.slidSum, vec({14, 17, 31, -1}));
    }

    void eachOutputHasItsOwnNoise() {
        Inputs in{.W = Matrix::Zero(256, 1), .x = vec({1}), .sigma = 2};
        const Vector noisy = compute(in).noisyOutput;
        Moments moments;
        for (const double y : noisy)
            moments.add(y);
        COMPARE_NEAR(moments.mean(), 0.5, 0.5);
        COMPARE_NEAR(*moments.variance(), 4, 1.4);
        QCOMPARE(compute(in).noisyOutput, noisy);
        in.seed = 2;
        QVERIFY(compute(in).noisyOutput != noisy);
    }

    void selectsRowsColumnsAndBlocks() {
        Inputs in = lecture();
        QCOMPARE(*compute(in).submatrix, mat({{2, 1, -2, 3}}));
        in.rows = {4, 2};
        in.columns = {1, 3};
        QCOMPARE(*compute(in).submatrix, mat({{3, -2}, {1, 2}}));
        in.rows = {};
        QCOMPARE(compute(in).submatrix->rows(), 4);
        in.columns = {};
        QVERIFY(!compute(in).submatrix);
    }

    void shapesFollowEachOtherOnlyInTheWindow() {
        const Lesson network = lesson();
        const Values before = network.with({{"rows", QList<int>{1, 3}}, {"columns", QList<int>{4}}});
        const Values smaller = network.edited(before, {{"W", mat({{1, 2}, {3, 4}})}});
        QCOMPARE(smaller["x"].vector(), vec({1, 2}));
        QCOMPARE(smaller["rows"].indices(), QList<int>{1});
        QVERIFY(smaller["columns"].indices().isEmpty());
        QCOMPARE(network.edited(smaller, {{"x", vec({1, 2, 3})}})["W"].matrix(), mat({{1, 2, 0}, {3, 4, 0}}));
        QVERIFY(refusalOf([&] { network.with({{"x", vec({1, 2})}}); }).contains("W has 4 columns"));
        QVERIFY(refusalOf([&] { network.with({{"rows", QList<int>{4}}}); }).contains("1 to 3"));
    }

    void theLargestMatrixLeavesTheGuiThread() {
        const Lesson network = lesson();
        QVERIFY(!network.isHeavy(network.defaults));
        QVERIFY(network.isHeavy(network.edited(network.defaults, {{"W", Matrix::Identity(256, 256)}})));
    }
};

QTEST_APPLESS_MAIN(NetworkTest)
#include "network_test.moc"
