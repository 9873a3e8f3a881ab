#include "core/math/compare.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::testing;

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void normsFollowTheirFormula() {
        QCOMPARE(normOf(vec({3, -4})), 5);
        QCOMPARE(normOf(vec({3, -4}), 1), 7);
        QCOMPARE(normOf(vec({3, -4, 5}), 3), 6);
        QCOMPARE(normOf(vec({3, -4}), 1e6), 4);
        QCOMPARE(normOf(vec({0, 0}), 3), 0);
    }

    void parallelAndPerpendicularAreExact() {
        QVERIFY(*angleBetween(vec({2, 3}), vec({4, 6})) == 0);
        QVERIFY(*angleBetween(vec({0.1, 0.2, 0.3}), vec({1, 1, -1})) == 90);
        QVERIFY(*cosineBetween(vec({0.1, 0.2, 0.3}), vec({1, 1, -1})) == 0);
        QVERIFY(holds([] {
            const Vector a = anyVector(anyInt(1, 256));
            const double factor = anyInt(1, 1000) / 10.0;
            RC_PRE(!a.isZero(0));
            RC_ASSERT(*angleBetween(a, factor * a) == 0.0);
            RC_ASSERT(*angleBetween(a, -factor * a) == 180.0);
            RC_ASSERT(*cosineBetween(a, -factor * a) == -1.0);
            RC_ASSERT((a - *projectionOnto(a, factor * a)).isZero(0));
        }));
    }

    void aTinyAngleKeepsItsDigits() {
        COMPARE_NEAR(*angleBetween(vec({1, 0}), vec({1, 1e-10})), 5.729577951308232e-9, 1e-22);
    }

    void aZeroVectorHasNoDirection() {
        const Vector zero = vec({0, 0});
        const Vector v = vec({1, 2});
        QVERIFY(!unitVector(zero) && !angleBetween(v, zero) && !cosineBetween(zero, v));
        QVERIFY(!lengthAlong(v, zero) && !projectionOnto(v, zero));
        QVERIFY(!cosineBetween(zero, v).reason().isEmpty());
        QVERIFY(projectionOnto(zero, v)->isZero(0));
    }

    void scaleDoesNotMatter() {
        for (const double size : {0x1p-1070, 1e-200, 1.0, 1e200}) {
            const Vector w = size * vec({3, 4});
            COMPARE_NEAR(normOf(w) / size, 5, 1e-14);
            COMPARE_NEAR((*unitVector(w))[0], 0.6, 1e-15);
            COMPARE_NEAR(*cosineBetween(w, size * vec({4, 3})), 0.96, 1e-15);
            COMPARE_NEAR(*angleBetween(w, size * vec({-1, 7})), 45, 1e-13);
            COMPARE_NEAR(*lengthAlong(vec({5, 0}), w), 3, 1e-14);
            QVERIFY(projectionOnto(vec({5, 0}), w)->isApprox(vec({1.8, 2.4})));
        }
    }
};

QTEST_GUILESS_MAIN(CompareTest)
#include "compare_test.moc"
