#include "core/lessons/neuron/neuron.h"
#include "core/text/format.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::neuron;
using namespace hillock::testing;

// Expected moments and probabilities are SciPy's.
class NeuronTest : public QObject {
    Q_OBJECT

private slots:
    void eachNonlinearityHasItsValues_data() {
        QTest::addColumn<int>("f");
        QTest::addColumn<QList<double>>("atMinusOneZeroHalfTwo");
        const auto row = [](const char* name, Nonlinearity f, const QList<double>& values) {
            QTest::newRow(name) << static_cast<int>(f) << values;
        };
        row("logistic", Nonlinearity::Logistic, {0.2689414214, 0.5, 0.6224593312, 0.8807970780});
        row("arctan", Nonlinearity::Arctan, {-0.5, 0, 0.2951672353, 0.7048327647});
        row("semilinear", Nonlinearity::Semilinear, {0, 0, 0.5, 1});
        row("relu", Nonlinearity::Relu, {0, 0, 0.5, 2});
        row("step", Nonlinearity::Step, {0, 1, 1, 1});
        row("linear", Nonlinearity::Linear, {-1, 0, 0.5, 2});
    }
    void eachNonlinearityHasItsValues() {
        QFETCH(int, f);
        QFETCH(QList<double>, atMinusOneZeroHalfTwo);
        for (int i = 0; const double v : {-1.0, 0.0, 0.5, 2.0}) {
            COMPARE_NEAR(squash(static_cast<Nonlinearity>(f), v), atMinusOneZeroHalfTwo[i], 1e-9);
            ++i;
        }
    }

    void aSumThatIsZeroOnPaperIsZero() {
        const Results out = compute(
            {.x = vec({1, 1}), .w = vec({-0.1, -0.2}), .bias = 0.3, .nonlinearity = Nonlinearity::Step});
        QCOMPARE(out.sum, 0);
        QCOMPARE(out.output, 1);
    }

    void saturationSqueezesNoiseAtTheSum() {
        Inputs in{.x = vec({0}), .w = vec({1}), .sigma = 1, .noiseAt = NoiseAt::Sum, .trials = 100000};
        COMPARE_NEAR(*compute(in).sampleSd, 0.208276, 0.002);
        in.bias = 6;
        COMPARE_NEAR(*compute(in).sampleSd, 0.005156, 0.0003);
    }

    void noiseAtTheInputsGrowsWithTheWeights() {
        const Results out = compute({.x = vec({1, 1}),
                                     .w = vec({3, 4}),
                                     .nonlinearity = Nonlinearity::Linear,
                                     .sigma = 1,
                                     .noiseAt = NoiseAt::Input,
                                     .trials = 100000});
        COMPARE_NEAR(*out.sampleMean, 7, 0.06);
        COMPARE_NEAR(*out.sampleSd, 5, 0.05);
    }

    void aSpikeCountHasItsMeanAsItsVariance() {
        const Inputs in{.x = vec({6}),
                        .w = vec({1}),
                        .nonlinearity = Nonlinearity::Linear,
                        .noiseKind = NoiseKind::Poisson,
                        .trials = 100000};
        COMPARE_NEAR(*compute(in).sampleMean, 6, 0.03);
        COMPARE_NEAR(*compute(in).sampleSd, std::sqrt(6), 0.03);
        COMPARE_NEAR(*chanceBelow(in, 4.5), 0.2850565003, 1e-9);
    }

    void aNegativeRateHasNoSpikeCountUnlessRectified() {
        Inputs in{.x = vec({-1}),
                  .w = vec({1}),
                  .nonlinearity = Nonlinearity::Linear,
                  .noiseKind = NoiseKind::Poisson};
        QVERIFY(compute(in).sampleMean.reason().contains("negative"));
        in.rectify = true;
        QCOMPARE(*compute(in).sampleMean, 0);
    }

    void rectifyingLiftsTheMeanOfNoise() {
        const Inputs in{.x = vec({0}),
                        .w = vec({1}),
                        .nonlinearity = Nonlinearity::Linear,
                        .sigma = 1,
                        .rectify = true,
                        .trials = 100000};
        COMPARE_NEAR(*compute(in).sampleMean, 0.398942, 0.006);
        COMPARE_NEAR(*chanceBelow(in, 1), 0.8413447461, 1e-9);
    }

    void gatePresetsAreRightAndNoWeightsGiveXor() {
        const Lesson neuron = lesson();
        for (const Preset& preset : neuron.presets)
            if (const Values values = neuron.with(preset.changes); values["view"].text() == "logic")
                QCOMPARE(neuron.result("gate_correct").get(neuron.compute(values, ignoreProgress))->number(),
                         4);
        QVERIFY(holds([] {
            RC_ASSERT(compute({.x = vec({0, 0}),
                               .w = anyVector(2),
                               .bias = anyVector(1)[0],
                               .trials = 1,
                               .gate = Gate::Xor})
                          .gateCorrect < 4);
        }));
    }

    void aLongerInputGetsMoreWeights() {
        const Lesson neuron = lesson();
        QCOMPARE(neuron.edited(neuron.defaults, {{"x", vec({1, 2, 3, 4, 5})}})["w"].vector(),
                 vec({2, 1, -2, 3, 1}));
    }

    void numbersReadAsOnPaper() {
        QCOMPARE(fixed(-0.001), "0.00");
        QCOMPARE(fixed(-1.5), "−1.50");
        QCOMPARE(linearStops(0, 1, 0.01)[29], 0.29);
        QCOMPARE(exact(linearStops(0, 1, 0.01)[29]), "0.29");
    }
};

QTEST_GUILESS_MAIN(NeuronTest)
#include "neuron_test.moc"
