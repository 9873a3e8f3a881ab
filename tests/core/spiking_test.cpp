#include "core/lessons/spiking/spiking.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::spiking;
using namespace hillock::testing;

class SpikingTest : public QObject {
    Q_OBJECT

private slots:
    void theRateAtTwiceTheThreshold() {
        const Results out = compute({.current = 2, .tau = 0.02, .refractory = 0.002, .duration = 1});
        COMPARE_NEAR(out.rate, 63.04000219064139, 1e-10);
        QCOMPARE(out.measuredRate, 63);
        QCOMPARE(*out.ceiling, 500);
    }

    void withoutNoiseSpikeTimesAgreeWithTheClosedForm() {
        QVERIFY(holds([] {
            const Inputs in{.current = 1 + std::pow(10, anyInt(-120, 19) / 10.0),
                            .tau = anyInt(1, 50) / 1000.0,
                            .refractory = anyInt(0, 20) / 1000.0,
                            .duration = 0.5};
            const double climb = -in.tau * std::log((in.current - 1) / in.current);
            const Vector times = simulate(in).spikeTimes;
            RC_ASSERT(times.size() == std::floor((in.duration + in.refractory) / (climb + in.refractory)));
            for (int k = 0; k < times.size(); ++k)
                RC_ASSERT(std::abs(times[k] - (climb + k * (climb + in.refractory))) < 1e-10);
        }));
    }

    void theThresholdItselfIsNeverReached() {
        for (const double current : {-100.0, 0.0, 0.999, 1.0}) {
            const Results out = compute({.current = current, .duration = 100});
            QCOMPARE(out.spikeCount, 0);
            QCOMPARE(out.rate, 0);
        }
    }

    void theNoisyRateIsSiegerts() {
        // Current, sigma and rate, from SciPy's quad over erfcx.
        const std::vector<std::array<double, 3>> rows{
            {0.9, 0.35, 32.8122810767}, {1, 0.01, 16.0246096951},    {0, 0.2, 0.000710519956115},
            {1.5, 0.1, 48.0333621928},  {5, 1, 82.4206674147},       {-3, 10, 85.4842060201},
            {100, 0.01, 99.0049668421}, {0, 0.05, 1.10141522008e-84}};
        for (const auto& [current, sigma, rate] : rows)
            COMPARE_NEAR(noisyRateAt({.sigma = sigma}, current) / rate, 1, 1e-6);
        COMPARE_NEAR(noisyRateAt({.sigma = 1e-9}, 2), rateAt({}, 2), 1e-6);
    }

    void aLongNoisyRunFiresAtThatRate() {
        for (const auto& [current, sigma] : {std::pair(0.9, 0.35), {0.0, 1.0}, {1.5, 0.1}}) {
            const Results out = compute({.current = current, .sigma = sigma, .duration = 100});
            // Three standard deviations of a Poisson count.
            COMPARE_NEAR(out.measuredRate, out.noisyRate, 3 * std::sqrt(out.noisyRate / 100));
        }
    }

    void theSeedFixesTheNoise() {
        const auto firstSpike = [](int seed) { return simulate({.sigma = 0.3, .seed = seed}).spikeTimes[0]; };
        QCOMPARE(firstSpike(1), firstSpike(1));
        QVERIFY(firstSpike(1) != firstSpike(2));
    }

    void theDrawnVoltageKeepsEverySpikeAndStaysSmall() {
        const Run run = simulate({.sigma = 0.3, .duration = 5});
        for (const double t : run.spikeTimes)
            QVERIFY(std::ranges::any_of(run.voltage, [t](Sample s) { return s.at == t && s.value == 1; }));
        for (size_t i = 0; i + 2 < run.voltage.size(); ++i)
            if (run.voltage[i].value == 1) // The rest that follows is level.
                QVERIFY(run.voltage[i + 1].value == 0 && run.voltage[i + 2].value == 0);
        QVERIFY(std::ranges::is_sorted(run.voltage, {}, &Sample::at));
        QVERIFY(simulate({.current = 100, .refractory = 0, .duration = 5}).voltage.size() < 3600);
    }

    void theSigmoidCrossesTheCurveAtHalfHeight() {
        const Sigmoid sigmoid = compute({}).sigmoid;
        COMPARE_NEAR(sigmoid.top, rateAt({}, 5), 1e-12);
        COMPARE_NEAR(rateAt({}, sigmoid.middle), sigmoid.top / 2, 0.1);
    }

    void withoutARestThereIsNoCeiling() {
        QVERIFY(compute({.refractory = 0}).ceiling.reason().contains("refractory"));
    }

    void tooLongARunIsRefusedWithTheLongestThatWorks() {
        for (const double sigma : {0, 10}) {
            Edit edit{
                {"current", 100}, {"tau", 0.001}, {"refractory", 0}, {"sigma", sigma}, {"duration", 100}};
            const QString refusal = refusalOf([&] { return lesson().with(edit); });
            QVERIFY(refusal.startsWith("duration: "));
            edit.back().value = refusal.section(' ', -2, -2).toDouble();
            QCOMPARE(refusalOf([&] { return lesson().with(edit); }), QString());
        }
    }

    void aLongRunLeavesTheWindowFreeAndCanBeStopped() {
        const Values values = lesson().with({{"sigma", 1}, {"duration", 100}});
        QVERIFY(lesson().isHeavy(values));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 lesson().compute(values, [](double) { throw std::runtime_error("stop"); }));
    }
};

QTEST_GUILESS_MAIN(SpikingTest)
#include "spiking_test.moc"
