#include "core/lessons/projection/projection.h"
#include "core/math/compare.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::projection;
using namespace hillock::testing;

namespace {

Inputs anyArrows() {
    Inputs in{.x = anyVector(2), .w = anyVector(2)};
    RC_PRE(!in.x.isZero(0) && !in.w.isZero(0));
    return in;
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

private slots:
    void measuresTheLecturesArrows() {
        const Results out = compute({.w = vec({2, 1})});
        COMPARE_NEAR(*out.signedLength, 1.5205262246998570, 1e-14);
        COMPARE_NEAR(*out.angle, 36.86989764584402, 1e-12);
        COMPARE_NEAR(out.distance, 1.346291201783626, 1e-14);
        COMPARE_NEAR(out.peak, 4.25, 1e-14);
        QCOMPARE(*out.turn, *out.angle);
        QCOMPARE(*compute({.x = vec({1, -1}), .w = vec({1, 0})}).turn, -45.0);
    }

    void parallelArrowsLeaveNothingOver() {
        const Results out = compute({.x = vec({2, 3}), .w = vec({4, 6})});
        QVERIFY(*out.angle == 0 && out.zMinusX->isZero(0));
    }

    void presetsAreWhatTheirNamesSay() {
        const Lesson l = lesson();
        const auto angleOf = [&](int preset) {
            return l.result("angle")
                .get(l.compute(l.with(l.presets[preset].changes), ignoreProgress))
                ->number();
        };
        QVERIFY(angleOf(1) == 90 && angleOf(2) == 180);
    }

    void aZeroInputHasAProjectionButNoAngle() {
        const Results out = compute({.x = vec({0, 0})});
        QVERIFY(out.z->isZero(0) && *out.signedLength == 0);
        QVERIFY(!out.angle && !out.cosine && !out.turn);
    }

    void whatIsLeftIsAtRightAnglesToW() {
        QVERIFY(holds([] {
            const Inputs in = anyArrows();
            const Results out = compute(in);
            RC_ASSERT(std::abs(out.zMinusX->dot(in.w)) < 1e-12);
            RC_ASSERT(std::abs(responseAt(out, *out.turn) - in.w.dot(in.x)) < 1e-12);
            RC_ASSERT((*compute({.x = in.x, .w = -3 * in.w}).z - *out.z).norm() < 1e-13);
        }));
    }

    void turningKeepsTheLength() {
        QVERIFY(holds([] {
            const Inputs in = anyArrows();
            const auto turned = [&](double degrees) {
                return compute({.x = turnedTo(in, degrees), .w = in.w});
            };
            const int degrees = anyInt(-180, 180);
            RC_ASSERT(std::abs(turned(degrees).lengthX - in.x.norm()) < 1e-13);
            RC_ASSERT(std::abs(*turned(degrees).angle - std::abs(degrees)) < 1e-12);
            RC_ASSERT(turned(90).dot == 0.0 && turned(-90).dot == 0.0);
            RC_ASSERT(*turned(0).turn == 0.0 && *turned(180).turn == 180.0);
        }));
    }

    void slidingChangesNeitherDotNorZ() {
        QVERIFY(holds([] {
            const Inputs in = anyArrows();
            const Results slid = compute({.x = slidTo(in, 1.5), .w = in.w});
            RC_ASSERT(std::abs(slid.dot - in.w.dot(in.x)) < 1e-12);
            RC_ASSERT((*slid.z - *compute(in).z).norm() < 1e-13);
            RC_ASSERT(std::abs(*slid.across - 1.5) < 1e-13);
        }));
    }

    void heldWeightsHaveLengthOne() {
        QCOMPARE(compute({.x = vec({1, 1}), .w = vec({3, 4}), .unitW = true}).dot, 1.4);
        const Lesson l = lesson();
        const Values held = l.edited(l.with({{"w", vec({3, 4})}}), {{"unit_w", true}});
        QVERIFY(held["w"].vector().isApprox(vec({0.6, 0.8})));
        QVERIFY(refusalOf([&] { l.edited(held, {{"w", vec({0, 0})}}); }).startsWith("w:"));
    }

    void aHeldArrowIsNeitherLostNorTrappedAtTheOrigin() {
        const Inputs held{.holdLength = true, .unitW = true};
        QVERIFY(draggedX(held, vec({0, 0}), 0.1) == held.x);
        QVERIFY(draggedW(held, vec({0, 0}), 0.1) == held.w);
        QVERIFY(draggedX({.x = vec({0, 0}), .holdLength = true}, vec({1, 2}), 0.1) == vec({1, 2}));
    }

    void refusesArrowsThatAreNotInThePlane() {
        QVERIFY(refusalOf([] { lesson().with({{"x", vec({1, 2, 3})}}); }).startsWith("x:"));
    }
};

QTEST_GUILESS_MAIN(ProjectionTest)
#include "projection_test.moc"
