#include "core/lessons/similarity/similarity.h"
#include "core/math/compare.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::similarity;
using namespace hillock::testing;

namespace {

Inputs anyPair() {
    const int size = anyInt(2, 40);
    return {.a = anyVector(size), .b = anyVector(size), .p = anyInt(10, 80) / 10.0};
}

bool isOrthonormal(const Matrix& rows) {
    return (rows * rows.transpose() - Matrix::Identity(2, 2)).norm() < 1e-14;
}

} // namespace

class SimilarityTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSciPy() {
        const Results out = compute({.a = vec({-2, -1, -3, -6}), .b = vec({6, 3, 9, 12}), .p = 3});
        QCOMPARE(*out.cosine, -0.9811557810392122);
        QCOMPARE(*out.correlationDistance, 1.9561828874675151);
        QCOMPARE(out.normB, 13.924766500838334);
    }

    void correlationIgnoresBackgroundAndStrength() {
        QVERIFY(*correlationDistance(vec({1, 2, 4}), vec({1002, 1004, 1008})) == 0);
        QVERIFY(!correlationDistance(vec({0.1, 0.1, 0.1}), vec({1, 2, 4})));
        QVERIFY(!correlationDistance(vec({1}), vec({2})));
    }

    void cauchySchwarzAndTheTriangleInequalityHold() {
        QVERIFY(holds([] {
            Inputs in = anyPair();
            const Results out = compute(in);
            RC_ASSERT(normOf(out.sum, in.p) <= (out.normA + out.normB) * (1 + 1e-14));
            in.p = 2;
            const Results euclid = compute(in);
            RC_ASSERT(std::abs(euclid.dot) <= euclid.normA * euclid.normB * (1 + 1e-14));
            in.b = -2.5 * in.a;
            const Results parallel = compute(in);
            RC_ASSERT(std::abs(parallel.dot + parallel.normA * parallel.normB) < 1e-10);
        }));
    }

    void gramSchmidtSquaresUpThePlane() {
        QVERIFY(holds([] {
            const Inputs in = anyPair();
            const Results out = compute(in);
            RC_PRE(static_cast<bool>(out.orthonormal));
            const Matrix& u = *out.orthonormal;
            RC_ASSERT(isOrthonormal(u));
            RC_ASSERT((u.transpose() * out.plane.a - in.a).norm() < 1e-12);
            RC_ASSERT((u.transpose() * out.plane.b - in.b).norm() < 1e-12);
            RC_ASSERT(out.plane.b[1] > 0.0);
            RC_ASSERT(std::abs(*angleBetween(out.plane.a, out.plane.b) - *out.angle) < 1e-10);
        }));
    }

    void gramSchmidtSurvivesAlmostParallelPatterns() {
        QVERIFY(isOrthonormal(*gramSchmidt(vec({1, 2, 3}), vec({1, 2, 3 + 1e-12}))));
        QVERIFY(!gramSchmidt(vec({0.1, 0.2, 0.3}), vec({0.3, 0.6, 0.9})));
        QVERIFY(!gramSchmidt(vec({0, 0}), vec({1, 2})));
    }

    void turningBKeepsItsLengthAndLeavesALine() {
        QVERIFY(holds([] {
            const Inputs in = anyPair();
            RC_PRE(!in.a.isZero(0) && !in.b.isZero(0));
            const Vector along = turnedB(in.a, in.b, 0);
            RC_ASSERT(*angleBetween(in.a, along) == 0.0);
            RC_ASSERT(dot(in.a, turnedB(in.a, in.b, 90)) == 0.0);
            const Vector turned = turnedB(in.a, along, 50);
            RC_ASSERT(std::abs(*angleBetween(in.a, turned) - 50) < 1e-11);
            RC_ASSERT(std::abs(turned.norm() - in.b.norm()) < 1e-12);
        }));
    }

    void turningLeavesNoRoundingInEntriesThatAreZero() {
        const Vector b = turnedB(vec({1, 3, 0}), vec({1, 3, 1}), 90);
        QVERIFY(b.head(2).isZero(0));
        QCOMPARE(b[2], std::sqrt(11));
    }

    void aPerfectMatchAtEqualLengthHasNoDistance() {
        const Results out =
            compute({.wanted = vec({0.1, 0.2, 0.7}), .candidates = mat({{3, 6, 21}}), .equalLength = true});
        QVERIFY(out.distances->isZero(0));
    }

    void theUnitBallRunsFromDiamondToSquare() {
        QVERIFY(onUnitBall(vec({1, -1}), 1) == vec({0.5, -0.5}));
        QVERIFY(onUnitBall(vec({3, 4}), 2).isApprox(vec({0.6, 0.8})));
        QVERIFY(onUnitBall(vec({2, 2}), INFINITY) == vec({1, 1}));
        QCOMPARE(pThrough(std::sqrt(0.5)), 2.0);
    }

    void aLongWrongPatternWinsOnlyTheDotProduct() {
        const Results out = compute({});
        QVERIFY(*out.dots == vec({44, 8, 60, -46}));
        QVERIFY(*out.bestDot == 3 && *out.bestCosine == 1 && *out.bestDistance == 1);
        QCOMPARE(*compute({.equalLength = true}).bestDot, 1.0);
    }

    void atEqualLengthTheThreeMeasuresAgree() {
        QVERIFY(holds([] {
            const Contest contest =
                rankCandidates({.wanted = anyVector(6), .candidates = anyMatrix(5, 6), .equalLength = true});
            RC_ASSERT(contest.byDot.places == contest.byCosine.places);
            RC_ASSERT(contest.byDot.places == contest.byDistance.places);
        }));
    }

    void aTieHasNoWinnerAndSilenceNoCosine() {
        const Results out = compute(
            {.wanted = vec({1, 2, 2}), .candidates = mat({{0.1, 0.2, 0.3}, {0.7, 1.4, 2.1}, {0, 0, 0}})});
        QCOMPARE(out.contest.byCosine.places, (std::vector{1, 1, 0}));
        QVERIFY(!out.bestCosine && !out.cosines);
        QCOMPARE(*out.bestDot, 2.0);
    }

    void sizesFollowAnEditButNotAScript() {
        const Lesson l = lesson();
        QCOMPARE(l.edited(l.defaults, {{"a", vec({1, 2, 3})}})["b"].vector().size(), 3);
        QCOMPARE(l.edited(l.defaults, {{"b", vec({1, 2})}})["a"].vector().size(), 2);
        QCOMPARE(l.edited(l.defaults, {{"template", vec({1, 2})}})["candidates"].matrix().cols(), 2);
        QVERIFY(refusalOf([&] { l.with({{"a", vec({1, 2})}}); }).startsWith("b:"));
        QVERIFY(refusalOf([&] { l.with({{"template", vec({1, 2})}}); }).startsWith("candidates:"));
        QVERIFY(refusalOf([&] { l.with({{"p", 0.5}}); }).startsWith("p:"));
    }
};

QTEST_GUILESS_MAIN(SimilarityTest)
#include "similarity_test.moc"
