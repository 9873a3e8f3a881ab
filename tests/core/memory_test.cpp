#include "core/lessons/memory/memory.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::memory;
using namespace hillock::testing;

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void similarKeysCrossTalkAsOnPaper() {
        // The unit keys are (0.6, 0.8) and (1, 0), whose cosine is 0.6.
        const Results out =
            compute({.keys = mat({{3, 4}, {2, 0}}), .targets = mat({{4, 0}, {0, 5}}), .cue = vec({6, 8})});
        QVERIFY(out.weights.isApprox(mat({{2.4, 3.2}, {5, 0}})));
        QVERIFY(out.recall->isApprox(vec({4, 3})));
        QVERIFY(out.match->isApprox(vec({0.8, 0.6})));
        COMPARE_NEAR(*out.keyOverlap, 0.6, 1e-15);
        QCOMPARE(*out.best, 1);
    }

    void orthogonalKeysRecallExactlyUpToAFullMemory() {
        Inputs in{.keys = stripedKeys(pictureSize), .targets = drawings(pictureSize)};
        for (const int pair : {0, 2, 40, 63}) {
            in.cue = in.keys.row(pair);
            const Results out = compute(in);
            QVERIFY(*out.recall == in.targets.row(pair).transpose());
            QCOMPARE(*out.keyOverlap, 0);
        }
    }

    void recallIsTheTargetsWeightedByTheCuesCosineWithTheirKeys() {
        QVERIFY(holds([] {
            const int pairs = anyInt(1, 5);
            const int length = anyInt(1, 7);
            const Inputs in{anyMatrix(pairs, length), anyMatrix(pairs, anyInt(1, 7)), anyVector(length)};
            RC_PRE(in.keys.rowwise().norm().minCoeff() * in.cue.norm() > 0);
            Vector mixture = Vector::Zero(in.targets.cols());
            for (int i = 0; i < pairs; ++i)
                mixture += in.keys.row(i).normalized().dot(in.cue.normalized()) * in.targets.row(i);
            RC_ASSERT((*compute(in).recall - mixture).norm() < 1e-10);
        }));
    }

    void theMemoryFillsUpPairByPair() {
        Matrix sum = compute({.unlearned = 3}).weights;
        QVERIFY(sum.isZero(0));
        for (int pair = 0; pair < 3; ++pair) {
            const Results out = compute({.unlearned = 2 - pair});
            QVERIFY(out.lastAdded == drawings(3).row(pair).transpose() * stripedKeys(3).row(pair) / 8);
            sum += out.lastAdded;
            QVERIFY(out.weights == sum);
        }
    }

    void moreDamageCutsTheSameSynapsesAndThenSome() {
        Inputs in{.keys = Matrix::Ones(1, 10), .targets = Matrix::Ones(1, 10), .cue = Vector::Ones(10)};
        const auto cutsAt = [&](double damage) -> Eigen::ArrayXX<bool> {
            in.damage = damage;
            return compute(in).weights.array() == 0;
        };
        const auto few = cutsAt(0.29);
        QCOMPARE(few.count(), 29);
        QCOMPARE((few && cutsAt(0.5)).count(), 29);
        QCOMPARE(cutsAt(1).count(), 100);
        ++in.seed;
        QVERIFY((few != cutsAt(0.29)).any());
    }

    void cutsWeakenTheRecallButKeepItsShape() {
        const Results out = compute({.cue = stripedKeys(1).row(0), .damage = 0.5, .view = View::Damage});
        const Fading& half = out.fading[fadingSteps / 2];
        QVERIFY(half.recall == *out.recall);
        COMPARE_NEAR(*half.strength, 0.5, 0.04);
        QVERIFY(*half.match > 0.97 && *half.match < 1);
        QVERIFY(!out.fading.back().match);
    }

    void aCueAtRightAnglesToEveryKeyRecallsNothingNotRoundingError() {
        const Results out =
            compute({.keys = mat({{0.1, 0.2, 0.3}}), .targets = mat({{0.7, 0.3}}), .cue = vec({1, 1, -1})});
        QVERIFY(out.recall->isZero(0));
        QVERIFY(out.match.reason().contains("Nothing comes back"));
        QVERIFY(!out.best);
    }

    void whatIsBlankOrTiedIsUndefinedWithAReason() {
        Inputs in{.keys = mat({{1, 0}, {0, 1}}), .targets = mat({{1, 0}, {0, 1}}), .cue = vec({1, 1})};
        QVERIFY(compute(in).best.reason().contains("equally"));
        in.targets.row(0).setZero();
        QVERIFY(compute(in).match.reason().contains("Target 1"));
        QCOMPARE(*compute(in).best, 2);
        in.cue.setZero();
        QVERIFY(compute(in).recall.reason().contains("cue is all zeros"));
    }

    void tinyKeysAreStillScaledToUnitLength() {
        const Results out =
            compute({.keys = mat({{3e-200, 4e-200}}), .targets = mat({{2}}), .cue = vec({3, 4})});
        COMPARE_NEAR((*out.recall)[0], 2, 1e-12);
    }

    void whatDoesNotFitIsRefusedByName() {
        const auto refusal = [](const Edit& edit) { return refusalOf([&] { lesson().with(edit); }); };
        QVERIFY(refusal({{"keys", mat({{1, 1}, {0, 0}})}}).startsWith("keys: Key 2 is all zeros"));
        QVERIFY(refusal({{"targets", mat({{1, 1}})}}).startsWith("targets: "));
        QVERIFY(refusal({{"cue", vec({1, 1})}}).startsWith("cue: "));
        QVERIFY(refusal({{"unlearned", 4}}).startsWith("unlearned: "));
        QVERIFY(refusal({{"pair", 4}}).startsWith("pair: "));
    }

    void newKeysInTheWindowBringTargetsAndACueToFit() {
        const Lesson memory = lesson();
        const Values values =
            memory.edited(memory.with({{"pair", 3}}), {{"keys", mat({{1, 2, 3}, {4, 5, 6}})}});
        QVERIFY(values["targets"].matrix() == drawings(2));
        QCOMPARE(values["cue"].vector(), vec({1, 2, 3}));
        QCOMPARE(values["pair"].number(), 2);
    }

    void erasingTakesAQuarterAndNeverTheLastEntry() {
        QCOMPARE(partlyErased(Vector::Ones(64), 1).sum(), 48);
        QCOMPARE(partlyErased(vec({0, 5, 0}), 1), vec({0, 5, 0}));
    }
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "memory_test.moc"
