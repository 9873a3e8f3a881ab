#include "core/lessons/noise/noise.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::noise;
using namespace hillock::testing;

class NoiseTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSciPy_data() {
        QTest::addColumn<Inputs>("in");
        QTest::addColumn<QList<double>>("expected");
        const auto row = [](const char* name, Inputs in, const QList<double>& expected) {
            QTest::newRow(name) << in << expected;
        };
        // Sum of bars, area, widened area, area below zero and largest gap, from scipy.stats.
        row("mean 3", {3, 2, 4},
            {0.616114971052, 0.436297138349, 0.613523769229, 0.0416322583318, 0.0311061311941});
        row("mean 25", {25, 20, 30},
            {0.729734035067, 0.682689492137, 0.728667878107, 2.86651571879e-07, 0.00386819969591});
        row("one count", {1, 0, 0}, {0.367879441171, 0, 0.241730337457, 0.158655253931, 0.125908716652});
        row("from below zero", {2, -3, 1},
            {0.40600584971, 0.239546585085, 0.361786493955, 0.0786496035251, 0.0509749217394});
        row("mean 0.1", {0.1, 0, 1},
            {0.99532115984, 0.621871920048, 0.971105440978, 0.375914817023, 0.295201530394});
        row("mean 1000", {1000, 1000, 1000},
            {0.0126146113487, 0, 0.0126151369772, 8.979163924e-220, 9.24723323738e-05});
        row("far upper tail", {3, 40, 50},
            {8.00309509252e-31, 1.50937841627e-101, 6.99414659766e-99, 0.0416322583318, 0.0311061311941});
        row("far lower tail", {100, 2, 4},
            {1.61389296093e-37, 3.43429297459e-22, 6.14209457367e-22, 7.61985302416e-24, 0.000938805334254});
        row("everything", {50, -1000000, 1000000}, {1, 1, 1, 7.68729897214e-13, 0.00188711248743});
    }

    void agreesWithSciPy() {
        QFETCH(Inputs, in);
        QFETCH(QList<double>, expected);
        const Results out = compute(in);
        const QList<double> got{out.poissonInterval, *out.gaussianInterval, *out.gaussianCorrected,
                                *out.gaussianNegative, *out.largestGap};
        for (int i = 0; i < got.size(); ++i)
            COMPARE_NEAR(got[i], expected[i], 1e-9 * expected[i]);
    }

    void eachCountCarriesItsGaps() {
        const Count two = compute({.mean = 3}).counts[2];
        COMPARE_NEAR(two.atMost, 0.423190081127, 1e-11);
        COMPARE_NEAR(two.gap, 0.029072151933, 1e-11);
        COMPARE_NEAR(two.cumulativeGap, 0.141338650301, 1e-11);
        COMPARE_NEAR(compute({.mean = 3, .widen = true}).counts[2].cumulativeGap, 0.036775084785, 1e-11);
    }

    void aSilentNeuronHasNoGaussian() {
        const Results out = compute({0, 0, 0});
        QCOMPARE(out.poissonInterval, 1);
        QCOMPARE(compute({0, 1, 5}).poissonInterval, 0);
        for (const auto& result : {out.gaussianInterval, out.gaussianCorrected, out.gaussianNegative,
                                   out.largestGap, out.peakDensity}) {
            QVERIFY(!result);
            QVERIFY(result.reason().contains("mean 0"));
        }
    }

    void farCountsAndTinyMeansDoNotOverflow() {
        QCOMPARE(compute({1e-300, 0, 1000000}).poissonInterval, 1);
        QCOMPARE(compute({1e-300, 1000000, 1000000}).poissonInterval, 0);
        QCOMPARE(compute({1000, 999999, 1000000}).poissonInterval, 0);
    }

    void theDensityPassesOneBelowAMeanOfOneOverTwoPi() {
        QVERIFY(*compute({.mean = 0.159}).peakDensity > 1);
        QVERIFY(*compute({.mean = 0.16}).peakDensity < 1);
    }

    void theBarsHaveTheStatedMeanAndVariance() {
        QVERIFY(holds([] {
            const double mean = anyInt(0, 20000) / 100.0;
            const Results out = compute({.mean = mean});
            double total = 0;
            double variance = 0;
            for (const Count& count : out.counts) {
                total += count.probability;
                variance += count.probability * (count.k - mean) * (count.k - mean);
            }
            RC_ASSERT(std::abs(total - 1) < 1e-12);
            RC_ASSERT(std::abs(variance - out.variance) < 1e-9);
        }));
    }

    void markersOutOfOrderAreRefusedInAScriptAndPushedInTheWindow() {
        const Lesson noise = lesson();
        QVERIFY(refusalOf([&] { noise.with({{"from", 7}, {"to", 5}}); }).startsWith("from: 7 lies above"));
        QCOMPARE(noise.edited(noise.defaults, {{"from", 9}})["to"].number(), 9);
        QCOMPARE(noise.edited(noise.defaults, {{"to", 0}})["from"].number(), 0);
        QCOMPARE(noise.edited(noise.defaults, {{"mean", 80}})["to"].number(), 4);
    }
};

QTEST_APPLESS_MAIN(NoiseTest)
#include "noise_test.moc"
