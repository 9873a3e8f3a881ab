#include "core/lessons/state_space/state_space.h"
#include "tests/core/support.h"

#include <numbers>

using namespace hillock;
using namespace hillock::state_space;
using namespace hillock::testing;

namespace {

/// The times at which the first trace is broken.
std::vector<double> gapsOf(const Results& out) {
    std::vector<double> gaps;
    for (Eigen::Index i = 0; i < out.times.size(); ++i)
        if (std::isnan(out.traces[0].rates[i]))
            gaps.push_back(out.times[i]);
    return gaps;
}

} // namespace

class StateSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void theStateIsTheThreeRates() {
        const Results out = compute({.y1 = "Cos[t]", .t = 1});
        // From NumPy.
        QVERIFY(out.state->isApprox(vec({0.5403023058681398, 0.8414709848078965, -0.4161468365471424})));
        COMPARE_NEAR(*out.length, 1.0831335049605816, 1e-12);
    }

    void aPoleOrAJumpLeavesAGap_data() {
        QTest::addColumn<double>("at");
        QTest::newRow("1/(t-1)") << 1.0;
        QTest::newRow("1/(t-1.2345)") << 1.2345;
        QTest::newRow("1/(t-pi)^2") << std::numbers::pi;
        QTest::newRow("log(abs(t-e))") << std::numbers::e;
        QTest::newRow("tan(t/2)") << std::numbers::pi;
        QTest::newRow("step(t-2.001)") << 2.001;
        QTest::newRow("t + step(t-2.001)") << 2.001;
    }

    void aPoleOrAJumpLeavesAGap() {
        QFETCH(double, at);
        const std::vector<double> gaps = gapsOf(compute({.y1 = QTest::currentDataTag()}));
        QVERIFY(!gaps.empty());
        for (const double gap : gaps)
            COMPARE_NEAR(gap, at, 0.021);
    }

    void aPoleLeavesAGapWhereverItFalls() {
        QVERIFY(holds([] {
            const QString formula = QString("1/(t-%1)^%2").arg(anyInt(1000, 49000) / 1e4).arg(anyInt(1, 3));
            RC_ASSERT(!gapsOf(compute({.y1 = formula})).empty());
        }));
    }

    void aSteepOrPointedCurveStaysWhole() {
        for (const char* formula : {"tanh(1000(t-1.234))", "abs(t-e)", "sqrt(t)", "sqrt(abs(t-e))",
                                    "sin(40t)", "exp(-1e4(t-2.003)^2)", "exp(9t)", "0", "sin(t)^2+cos(t)^2"})
            QVERIFY2(gapsOf(compute({.y1 = formula})).empty(), formula);
    }

    void aPoleDoesNotFlattenTheRestOfTheCurve() {
        for (const char* formula : {"1/(t-1)", "1/(t-1.2345)", "1/t", "tan(t)"})
            QVERIFY2(compute({.y1 = formula}).traces[0].range.span() < 30, formula);
        COMPARE_NEAR(compute({.y1 = "exp(-9t)"}).traces[0].range.max, 1, 1e-12);
    }

    void theStateIsUndefinedWhereAFormulaHasNoValue() {
        const Results out = compute({.y2 = "1/(t-1)", .t = 1});
        QVERIFY(!out.state && !out.length && out.traces[0].now);
        QCOMPARE(out.state.reason(), "y2 has no value at t = 1.");
        QVERIFY(!compute({.y1 = "sqrt(-1-t)"}).dimensions);
        QVERIFY(compute({.y1 = "exp(200t)"}).state.reason().contains("too large"));
    }

    void countsTheDimensionsOfThePath() {
        QCOMPARE(*compute({}).dimensions, 3);
        QCOMPARE(*compute({.y3 = "1e-12 cos(2t)"}).dimensions, 3);
        QCOMPARE(*compute({.y1 = "cos(t)^2", .y2 = "sin(t)^2"}).dimensions, 1);
        QCOMPARE(*compute({.y1 = "0", .y2 = "1", .y3 = "sin(t)^2+cos(t)^2"}).dimensions, 0);
        const Results tilted = compute({.y3 = "2cos(t) - 2sin(t) + 7"});
        QCOMPARE(*tilted.dimensions, 2);
        COMPARE_NEAR(std::abs(tilted.normal.dot(vec({2, -2, -1}) / 3)), 1, 1e-12);
    }

    void aFastRhythmIsFollowedOrAdmitted() {
        // At 500 samples this one would look constant.
        const Results followed = compute({.y1 = "cos(200 pi t)"});
        QVERIFY(!followed.tooFast);
        COMPARE_NEAR(followed.traces[0].range.min, -1, 0.01);
        QVERIFY(compute({.y1 = "sin(1e5 t)"}).tooFast);
    }

    void aBadFormulaIsRefusedByItsKey() {
        QVERIFY(refusalOf([] { return lesson().with({{"y3", "0,5*t"}}); }).startsWith("y3: "));
        QVERIFY(refusalOf([] { return lesson().with({{"t", 6}}); }).contains("0 to 5"));
    }

    void timeAndItsEndFollowEachOther() {
        const Lesson space = lesson();
        QCOMPARE(space.edited(space.defaults, {{"t_max", 1}})["t"].number(), 1);
        QCOMPARE(space.edited(space.defaults, {{"t", 8}})["t_max"].number(), 8);
    }
};

QTEST_GUILESS_MAIN(StateSpaceTest)
#include "state_space_test.moc"
