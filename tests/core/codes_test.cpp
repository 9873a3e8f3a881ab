#include "core/lessons/codes/codes.h"
#include "tests/core/support.h"

#include <bit>

using namespace hillock;
using namespace hillock::codes;
using namespace hillock::testing;

namespace {

using Numbers = QList<int>;

/// The neurons whose bits are set.
Numbers neuronsIn(unsigned bits) {
    Numbers neurons;
    for (int neuron = 1; bits != 0; ++neuron, bits /= 2)
        if (bits % 2 == 1)
            neurons << neuron;
    return neurons;
}

} // namespace

class CodesTest : public QObject {
    Q_OBJECT

private slots:
    void ordersListTheSignChangesAsNamed() {
        QCOMPARE(compute({.order = WalshOrder::Sequency}).signChanges, (Numbers{0, 1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(compute({.order = WalshOrder::Natural}).signChanges, (Numbers{0, 7, 3, 4, 1, 6, 2, 5}));
        QCOMPARE(compute({}).signChanges, (Numbers{0, 4, 2, 6, 1, 5, 3, 7}));
        QCOMPARE(compute({.size = 64, .order = WalshOrder::Sequency}).signChanges[45], 45);
    }

    void bothCodesAreOrthogonalAtEverySize() {
        for (int size = 2; size <= mostRelatives; size *= 2) {
            for (const WalshOrder order :
                 {WalshOrder::Sequency, WalshOrder::Natural, WalshOrder::BitReversed}) {
                const Results out = compute({.size = size, .order = order});
                QVERIFY(out.walsh.gram == size * Matrix::Identity(size, size));
                QVERIFY(out.grandmother.gram == Matrix::Identity(size, size));
            }
        }
    }

    void eachGoodElectrodeHalvesTheWalshCandidates() {
        const Results out = compute({.item = 4, .electrodes = {2, 3, 5}});
        QCOMPARE(out.walsh.narrowing, (Numbers{8, 4, 2, 1}));
        QCOMPARE(out.candidates, Numbers{4});
        QCOMPARE(out.grandmother.narrowing, (Numbers{8, 7, 6, 5}));
        QCOMPARE(out.grandmother.candidates, (Numbers{1, 4, 6, 7, 8}));
    }

    void anElectrodeInADeadNeuronTellsNothing() {
        QCOMPARE(compute({.lesions = {2}, .electrodes = {2}}).candidateCount, 8);
    }

    void walshSurvivesAnyThreeLesionsAndSevenSetsOfFourAreFatal() {
        int fatalFours = 0;
        for (unsigned bits = 0; bits < 256; ++bits) {
            const int count = std::popcount(bits);
            const Results out = compute({.lesions = neuronsIn(bits), .sigma = 0});
            QCOMPARE(out.grandmother.lost, neuronsIn(bits));
            QCOMPARE(out.grandmother.accuracy, (8 - count) / 8.0);
            QVERIFY(out.recognisable == 8 || (count > 3 && out.recognisable == 0));
            QCOMPARE(out.accuracy, out.recognisable / 8.0);
            fatalFours += count == 4 && out.recognisable == 0 ? 1 : 0;
        }
        QCOMPARE(fatalFours, 7); // The negative places of each pattern but the first.
    }

    void theWrongFourPairEveryoneWithALookalike() {
        const Results out = compute({.lesions = {5, 6, 7, 8}});
        QCOMPARE(lookalikes(out.walsh.surviving, 2), Numbers{6});
        QCOMPARE(out.accuracy, 0);
        QVERIFY(!out.decoded);
    }

    void accuracyAgreesWithBruteForce_data() {
        QTest::addColumn<bool>("walsh");
        QTest::addColumn<int>("size");
        QTest::addColumn<Numbers>("lesions");
        QTest::addColumn<double>("sigma");
        QTest::addColumn<double>("expected");
        // From 640,000 trials over all relatives in NumPy, with SciPy's Hadamard matrix.
        QTest::newRow("two") << true << 2 << Numbers() << 1.0 << 0.7597;
        QTest::newRow("eight") << false << 8 << Numbers() << 0.3 << 0.9521;
        QTest::newRow("sixty-four") << true << 64 << Numbers() << 0.3 << 0.8178;
        QTest::newRow("grandmother, three lesions") << false << 8 << Numbers{1, 2, 5} << 0.3 << 0.5872;
        QTest::newRow("grandmother, large") << false << 64 << Numbers{3} << 0.5 << 0.3772;
        QTest::newRow("Walsh, three lesions") << true << 8 << Numbers{1, 2, 5} << 0.3 << 0.8692;
        QTest::newRow("Walsh, loud noise") << true << 8 << Numbers{1} << 1.0 << 0.3853;
        QTest::newRow("Walsh, twelve lesions") << true << 32 << neuronsIn(0xfff) << 0.25 << 0.8379;
    }

    void accuracyAgreesWithBruteForce() {
        QFETCH(bool, walsh);
        QFETCH(int, size);
        QFETCH(Numbers, lesions);
        QFETCH(double, sigma);
        QFETCH(double, expected);
        const Code code = walsh ? Code::Walsh : Code::Grandmother;
        COMPARE_NEAR(compute({.code = code, .size = size, .lesions = lesions, .sigma = sigma}).accuracy,
                     expected, walsh && !lesions.isEmpty() ? 0.01 : 0.002);
    }

    void withoutLesionsNoiseHurtsBothAlikeDownToGuessing() {
        const Results out = compute({.sigma = 1e6, .view = View::Noise});
        QVERIFY(out.walsh.curve.accuracies == out.grandmother.curve.accuracies);
        QCOMPARE(out.walsh.curve.accuracies[0], 1);
        COMPARE_NEAR(out.accuracy, 0.125, 0.001);
    }

    void singleLooksAreRightAsOftenAsTheAccuracySays() {
        constexpr int looks = 2000;
        int right = 0;
        for (int seed = 0; seed < looks; ++seed)
            right += *compute({.sigma = 0.5, .seed = seed}).decoded == 2 ? 1 : 0;
        COMPARE_NEAR(1.0 * right / looks, compute({.sigma = 0.5}).accuracy, 0.04);
    }

    void numbersBeyondTheSizeAreRefusedByKey() {
        const Lesson codes = lesson();
        QVERIFY(refusalOf([&] { codes.with({{"size", 12}}); }).startsWith("size: 12"));
        QVERIFY(refusalOf([&] { codes.with({{"item", 9}}); }).startsWith("item: There is no relative 9"));
        QVERIFY(refusalOf([&] {
                    codes.with({{"lesions", vec({1, 9})}});
                }).startsWith("lesions: There is no neuron 9"));
        QCOMPARE(refusalOf([&] { codes.with({{"size", 2}}); }), "");
    }

    void aSmallerSizeTakesItsDependantsAlong() {
        const Lesson codes = lesson();
        const Values values =
            codes.edited(codes.with({{"item", 7}, {"lesions", vec({6, 1})}}), {{"size", 4}});
        QCOMPARE(values["item"].number(), 4);
        QCOMPARE(values["lesions"].indices(), Numbers{1});
    }

    void everyRelativeHasANameOfTheirOwn() {
        QCOMPARE(usualNames().size(), mostRelatives);
        QCOMPARE(usualNames().removeDuplicates(), 0);
        QCOMPARE(nameOf({"Opa"}, 2), "Grandma");
        QCOMPARE(renamed({"Opa"}, 3, "Papa"), (QStringList{"Opa", "Grandma", "Papa"}));
    }
};

QTEST_GUILESS_MAIN(CodesTest)
#include "codes_test.moc"
