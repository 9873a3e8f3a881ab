#include "core/lessons/basis/basis.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::basis;
using namespace hillock::testing;

namespace {

/// Inside a property: any built-in family, at a size that it allows.
Inputs anyBuiltIn() {
    const auto family = static_cast<Family>(anyInt(0, 4));
    return {.g = anyVector(needsPowerOfTwo(family) ? 1 << anyInt(0, 5) : anyInt(1, 33)), .basis = family};
}

/// Inside a property: a custom set that may be too small or too large to be a basis.
Inputs anyCustom(Analysis analysis) {
    const int size = anyInt(1, 6);
    return {.g = anyVector(size),
            .basis = Family::Custom,
            .vectors = anyMatrix(anyInt(1, 8), size),
            .normalise = anyInt(0, 1) == 1,
            .analysis = analysis};
}

} // namespace

class BasisTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheLecturesWalshSpectrum() {
        const Vector lecture =
            vec({25.809398, 8.838835, 9.545942, -0.353553, -14.495689, -7.424621, -9.545942, -6.717514});
        QVERIFY(compute({}).spectrum.isApprox(lecture, 1e-7));
        QCOMPARE(compute({}).error, 0.0);
    }

    void agreesWithSciPysTransforms() {
        QVERIFY(compute({.basis = Family::Cosine})
                    .spectrum.isApprox(vec({25.809398, -17.374281, 8.684001, -7.9597053, 8.8388348,
                                            -6.0230244, -3.9797144, 0.025142611}),
                                       1e-7));
        // The real part of each term of rfft, and then minus its imaginary part.
        QVERIFY(compute({.g = vec({3, 1, 4, 1, 5}), .basis = Family::Fourier, .normalise = false})
                    .spectrum.isApprox(vec({14, 0.80901699, -2.0408703, -0.30901699, -5.2043106}), 1e-7));
        QCOMPARE(familyOf(Family::Haar, 4),
                 mat({{1, 1, 1, 1}, {1, 1, -1, -1}, {1, -1, 0, 0}, {0, 0, 1, -1}}));
    }

    void builtInSetsGiveGBackAtItsLength() {
        QVERIFY(holds([] {
            const Inputs in = anyBuiltIn();
            const Results out = compute(in);
            RC_ASSERT(out.orthonormal && out.complete && out.independent);
            RC_ASSERT((out.reconstruction - in.g).norm() < 1e-12);
            RC_ASSERT(out.error == 0);
            RC_ASSERT(std::abs(out.spectrum.norm() - in.g.norm()) < 1e-12); // Parseval.
        }));
    }

    void aDroppedVectorLosesExactlyItsEntry() {
        QVERIFY(holds([] {
            Inputs in = anyBuiltIn();
            const Vector whole = compute(in).spectrum;
            in.drop = {anyInt(1, vectorCount(in))};
            const Results out = compute(in);
            RC_ASSERT(!out.complete && out.independent && out.spectrum.size() == whole.size() - 1);
            RC_ASSERT(std::abs(out.error - std::abs(whole[in.drop[0] - 1])) < 1e-12);
        }));
    }

    void theInverseLeavesOnlyWhatNoVectorCanReach() {
        QVERIFY(holds([] {
            const Results out = compute(anyCustom(Analysis::Inverse));
            RC_ASSERT((out.set * out.residual).norm() < 1e-8);
            RC_ASSERT(!out.complete || out.error < 1e-8);
        }));
    }

    void aPullRaisesItsEntryByOne() {
        QVERIFY(holds([] {
            Inputs in = anyCustom(static_cast<Analysis>(anyInt(0, 1)));
            const Results before = compute(in);
            const int k = anyInt(0, vectorCount(in) - 1);
            RC_PRE(!in.vectors.row(k).isZero());
            in.g += before.pulls.col(k);
            const Vector change = compute(in).spectrum - before.spectrum;
            RC_ASSERT(std::abs(change[k] - 1) < 1e-8);
            RC_ASSERT(!before.independent || std::abs(change.norm() - 1) < 1e-8);
        }));
    }

    void orthogonalIsNotEnoughForTheTranspose() {
        const Results raw = compute({.normalise = false});
        QCOMPARE(raw.reconstruction, Vector(8 * Inputs().g));
        QVERIFY(raw.orthogonal && !raw.orthonormal);
        COMPARE_NEAR(raw.worstLength.value, std::sqrt(8), 1e-14);
        QCOMPARE(compute({.normalise = false, .analysis = Analysis::Inverse}).error, 0.0);
    }

    void skewDefeatsTheTransposeButNotTheInverse() {
        const Results skewed = compute({.skew = 30});
        QVERIFY(!skewed.orthogonal && skewed.complete && skewed.error > 10);
        QCOMPARE(std::pair(skewed.worstPair.first, skewed.worstPair.second), std::pair(1, 2));
        COMPARE_NEAR(skewed.worstPair.value, 0.5, 1e-14);
        QCOMPARE(compute({.analysis = Analysis::Inverse, .skew = 30}).error, 0.0);
        QCOMPARE(compute({.skew = 90}).rank, 7);
    }

    void aNinthVectorIsOneTooMany() {
        const Results nine = compute({.analysis = Analysis::Inverse, .extra = true});
        QVERIFY(nine.complete && !nine.independent);
        QCOMPARE(nine.spectrum.size(), 9);
        QCOMPARE(nine.error, 0.0);
    }

    void threeInAPlaneSpanAFloor() {
        const Results out = compute({.g = vec({1.5, 2, 2}),
                                     .basis = Family::Custom,
                                     .vectors = mat({{1, 0, 0}, {0, 1, 0}, {-1, 1, 0}}),
                                     .normalise = false,
                                     .analysis = Analysis::Inverse});
        QVERIFY(out.spectrum.isApprox(vec({10, 11, 1}) / 6));
        QCOMPARE(out.error, 2.0);
        QCOMPARE(out.room.span.rows(), 2);
        QVERIFY(out.room.span.col(2).isZero());
    }

    void aSliceKeepsLengthsAndAngles() {
        const Results out = compute({.skew = 30});
        QVERIFY(out.room.isSlice);
        COMPARE_NEAR(out.room.g.norm(), std::sqrt(1237), 1e-12);
        COMPARE_NEAR(out.room.vectors.row(0).dot(out.room.vectors.row(1)), 0.5, 1e-14);
        COMPARE_NEAR(out.room.error, out.errors[2], 1e-12);
    }

    void emptySetsAndZeroVectorsHaveAnswers() {
        const Results none = compute({.g = vec({3, 4}), .drop = {1, 2}});
        QCOMPARE(none.spectrum.size(), 0);
        QCOMPARE(none.error, 5.0);
        QCOMPARE(none.room.span.rows(), 0);
        const Results zero =
            compute({.g = vec({3, 4}), .basis = Family::Custom, .vectors = mat({{0, 0}, {0, 2}})});
        QCOMPARE(zero.spectrum, vec({0, 4}));
        QVERIFY(zero.orthogonal && !zero.orthonormal && !zero.independent && zero.pulls.allFinite());
    }

    void theLargestSetIsStillExact() {
        const Results out = compute({.g = Vector::LinSpaced(256, -1e6, 1e6),
                                     .basis = Family::Fourier,
                                     .analysis = Analysis::Inverse});
        QVERIFY(out.orthonormal && out.complete);
        QCOMPARE(out.error, 0.0);
    }

    void scriptsAreToldWhatDoesNotFit() {
        const auto refusal = [](const Edit& edit) { return refusalOf([&] { lesson().with(edit); }); };
        QVERIFY(refusal({{"g", vec({1, 2, 3})}}).contains("power of two"));
        QVERIFY(refusal({{"drop", QList<int>{9}}}).contains("1 to 8"));
        QVERIFY(refusal({{"basis", "custom"}, {"vectors", mat({{1, 2}})}}).contains("g has 8"));
        QVERIFY(refusal({{"basis", "custom"}, {"g", vec({1})}, {"vectors", mat({{1e-300}})}})
                    .contains("too short"));
    }

    void inTheWindowTheOtherInputsFollow() {
        const Lesson basis = lesson();
        const Values three = basis.edited(basis.with({{"drop", QList<int>{2, 8}}}), {{"g", vec({1, 2, 3})}});
        QCOMPARE(three["basis"].text(), "cosine");
        QCOMPARE(three["drop"].indices(), QList<int>{2});
        QCOMPARE(basis.edited(three, {{"basis", "haar"}})["g"].vector(), vec({1, 2, 3, 0}));
        const Values own = basis.edited(three, {{"vectors", mat({{1, 1}})}});
        QCOMPARE(own["basis"].text(), "custom");
        QCOMPARE(own["g"].vector(), vec({1, 2}));
        QCOMPARE(basis.edited(own, {{"g", vec({1, 2, 3})}})["vectors"].matrix(), mat({{1, 1, 0}}));
    }
};

QTEST_APPLESS_MAIN(BasisTest)
#include "basis_test.moc"
