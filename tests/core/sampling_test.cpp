#include "core/lessons/sampling/sampling.h"
#include "core/math/counting.h"
#include "core/math/moments.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::sampling;
using namespace hillock::testing;

namespace {

Inputs anyInputs() {
    Inputs in{.source = static_cast<Source>(anyInt(0, 3)),
              .slips = anyVector(anyInt(1, 12)).array().max(0).round(),
              .rate = anyInt(0, 1000) / 1.0,
              .window = anyInt(0, 30) / 100.0,
              .mean = anyInt(-100, 100) / 4.0,
              .sd = anyInt(0, 40) / 4.0,
              .draws = anyInt(1, 600),
              .seed = anyInt(0, 1000)};
    in.slips[0] += 1;
    return in;
}

double countAt(const Results& out, double value) {
    for (int bin = 0; bin < out.values.size(); ++bin)
        if (std::abs(out.values[bin] - value) < out.binWidth / 2)
            return out.counts[bin];
    return 0;
}

} // namespace

class SamplingTest : public QObject {
    Q_OBJECT

private slots:
    void knowsEachSourceExactly() {
        const Results hat = compute({});
        COMPARE_NEAR(hat.trueMean, 127.0 / 26, 1e-14);
        COMPARE_NEAR(hat.trueVariance, 729.0 / 26 - 127.0 * 127 / (26 * 26), 1e-13);
        COMPARE_NEAR(compute({.slips = vec({100, 50})}).trueVariance, 2.0 / 9, 1e-15);
        QCOMPARE(compute({.source = Source::Spikes, .rate = 250}).trueVariance, 25);
        QCOMPARE(compute({.source = Source::Uniform}).trueVariance, 1.0 / 12);

        const Results gaussian = compute({.source = Source::Gaussian});
        QCOMPARE(gaussian.standardError, 0.5);
        QVERIFY(gaussian.values == Vector::LinSpaced(41, 5, 45));
        COMPARE_NEAR(gaussian.probabilities[20], 0.0796556745541, 1e-12); // SciPy, from 24.5 to 25.5.
    }

    void manyDrawsLookLikeTheSource_data() {
        QTest::addColumn<Inputs>("in");
        QTest::newRow("hat") << Inputs{};
        QTest::newRow("hat with gaps") << Inputs{.slips = vec({0, 1000, 0, 1, 37, 0})};
        QTest::newRow("spikes") << Inputs{.source = Source::Spikes, .rate = 250};
        QTest::newRow("joined bins") << Inputs{.source = Source::Spikes, .rate = 1000, .window = 10};
        QTest::newRow("gaussian") << Inputs{.source = Source::Gaussian};
        QTest::newRow("large mean") << Inputs{.source = Source::Gaussian, .mean = 1e6, .sd = 0.01};
        QTest::newRow("uniform") << Inputs{.source = Source::Uniform};
    }

    void manyDrawsLookLikeTheSource() {
        QFETCH(Inputs, in);
        in.draws = limits::draws;
        const Results out = compute(in);
        QCOMPARE(out.counts.sum(), in.draws);
        COMPARE_NEAR(out.sampleMean, out.trueMean, 4 * out.standardError);
        COMPARE_NEAR(*out.sampleVariance / out.trueVariance, 1, 0.008);
        for (int bin = 0; bin < out.counts.size(); ++bin) {
            const double expected = in.draws * out.probabilities[bin];
            COMPARE_NEAR(out.counts[bin], expected, 5 * std::sqrt(expected) + (expected > 0 ? 2 : 0));
        }
    }

    void moreDrawsExtendTheSameSequence() {
        QVERIFY(holds([] {
            Inputs in = anyInputs();
            const Results before = compute(in);
            const int more = anyInt(1, 150);
            in.draws += more;
            const Results after = compute(in);
            RC_ASSERT(after.latest[after.latest.size() - 1 - more] == before.lastDraw);
            for (int bin = 0; bin < after.values.size(); ++bin) {
                const double centre = after.values[bin];
                const auto added =
                    std::count_if(after.latest.end() - more, after.latest.end(),
                                  [&](double draw) { return std::abs(draw - centre) < after.binWidth / 2; });
                RC_ASSERT(after.counts[bin] == countAt(before, centre) + added);
            }
        }));
    }

    void momentsAreThoseOfTheDrawsThemselves() {
        QVERIFY(holds([] {
            Inputs in = anyInputs();
            in.draws = anyInt(2, 200);
            const Results out = compute(in);
            RC_ASSERT(std::ssize(out.latest) == in.draws);
            Moments moments;
            for (const double draw : out.latest)
                moments.add(draw);
            RC_ASSERT(std::abs(out.sampleMean - moments.mean()) < 1e-10);
            RC_ASSERT(std::abs(*out.sampleVariance - *moments.variance()) < 1e-9);
            RC_ASSERT(std::abs(out.runningMean[1].mean - (out.latest[0] + out.latest[1]) / 2) < 1e-10);
        }));
    }

    void everyBarHoldsTheSameNumberOfWholeCounts() {
        for (const double window : {0.0, 0.025, 0.07, 0.3, 1.0, 10.0}) {
            const Results out = compute({.source = Source::Spikes, .rate = 1000, .window = window});
            QCOMPARE(out.binWidth, std::round(out.binWidth));
            QVERIFY(out.values.size() < 80);
            const double lowest = out.values[0] - (out.binWidth - 1) / 2;
            QCOMPARE(lowest, std::round(lowest));
            for (int bin = 1; bin < out.values.size(); ++bin)
                QCOMPARE(out.values[bin] - out.values[bin - 1], out.binWidth);
        }
    }

    void theFirstDrawsAreCountsOfTheTrainsOnShow() {
        const Inputs in{.source = Source::Spikes, .window = 0.2, .windowStart = 0.3};
        const Results out = compute(in);
        for (int trial = 0; trial < realTrains; ++trial)
            QCOMPARE(out.latest[trial], std::ranges::count_if(spikeTrain(in, trial, 1),
                                                              [](double t) { return 0.3 <= t && t < 0.5; }));
    }

    void theTrainsOfOneSeedAreIndependent() {
        Moments variances;
        for (int seed = 0; seed < 1000; ++seed)
            variances.add(*compute({.source = Source::Spikes, .rate = 250, .draws = realTrains, .seed = seed})
                               .sampleVariance);
        COMPARE_NEAR(variances.mean(), 25, 1);
        // Var(s²) = mean / n + 2 mean² / (n − 1) for Poisson counts.
        COMPARE_NEAR(*variances.variance(), 25.0 / 16 + 1250.0 / 15, 15);
    }

    void randomSpikesClump() {
        const Inputs in{.source = Source::Spikes, .rate = 100};
        const std::vector<double> train = spikeTrain(in, 0, 400);
        double shortWaits = 0;
        for (size_t i = 1; i < train.size(); ++i)
            shortWaits += train[i] - train[i - 1] < 0.005 ? 1 : 0;
        COMPARE_NEAR(train.size() / 400.0, 100, 2);
        COMPARE_NEAR(shortWaits / train.size(), 1 - std::exp(-0.5), 0.01);
    }

    void aClockAlwaysGivesTheSameCount() {
        for (int start = 0; start < 50; ++start) {
            const Inputs in{.rate = 250, .window = 0.1, .windowStart = start / 100.0};
            QCOMPARE(spikesInWindow(in, regularTrain(in, 1)), 25);
        }
    }

    void sourcesWithNoSpreadGiveOneBar() {
        for (const Inputs& in : {Inputs{.slips = vec({0, 0, 4})}, Inputs{.source = Source::Spikes, .rate = 0},
                                 Inputs{.source = Source::Gaussian, .sd = 0}}) {
            const Results out = compute(in);
            QCOMPARE(countAt(out, out.trueMean), in.draws);
            QCOMPARE(out.sampleMean, out.trueMean);
            QCOMPARE(*out.sampleVariance, 0);
        }
    }

    void oneDrawHasNoVariance() {
        QVERIFY(compute({.draws = 1}).sampleVariance.reason().contains("two draws"));
    }

    void anotherSeedGivesOtherDraws() { QVERIFY(compute({.seed = 1}).latest != compute({.seed = 2}).latest); }

    void binsAtTheEndsTakeWhatLiesBeyond() {
        Random random(1);
        BinCounter counter({-1, 1}, 2);
        counter.drawGaussian(random, 100000);
        QCOMPARE(counter.counts().sum(), 100000);
        COMPARE_NEAR(counter.counts()[0], 50000, 700);
    }

    void refusesHatsThatCannotExist() {
        for (const Vector& slips : {vec({0, 0}), vec({1, -1}), vec({1.5, 2})})
            QVERIFY(refusalOf([&] { lesson().with({{"slips", slips}}); }).startsWith("slips: "));
    }
};

QTEST_APPLESS_MAIN(SamplingTest)
#include "sampling_test.moc"
