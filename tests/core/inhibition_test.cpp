#include "core/lessons/inhibition/filter.h"
#include "core/lessons/inhibition/inhibition.h"
#include "tests/core/support.h"

#include <numbers>

using namespace hillock;
using namespace hillock::inhibition;
using namespace hillock::testing;

namespace {

/// K from its definition: walks outwards from each receptor, and turns round at the ends.
Matrix walkedWeights(int n, double strength, double spread) {
    Matrix k = Matrix::Zero(n, n);
    for (int i = 0; i < n; ++i) {
        for (int direction : {-1, 1}) {
            for (int d = 1, j = i; d < 40 * spread; ++d) {
                if (j + direction < 0 || j + direction == n)
                    direction = -direction;
                else
                    j += direction;
                k(i, j) += strength * std::exp(-d / spread);
            }
        }
    }
    return k;
}

Inputs edge(double strength) {
    return {.light = staircase(2, 3), .strength = strength, .spread = 1, .t = 2, .size = 8};
}

} // namespace

class InhibitionTest : public QObject {
    Q_OBJECT

private slots:
    void theBalanceHasTheTermsOfTheEquation() {
        for (const Wiring wiring : {Wiring::Feedforward, Wiring::Feedback}) {
            Inputs in = edge(0.4);
            in.wiring = wiring;
            in.receptor = 3;
            const Results out = compute(in);
            const Vector inhibition =
                walkedWeights(6, 0.4, 1) * (wiring == Wiring::Feedback ? *out.state : in.light);
            QVERIFY(std::abs(out.now->inhibition - inhibition[2]) < 1e-9);
            QVERIFY(std::abs(out.settled->change) < 1e-9);
            in.t += 1e-6;
            const double slope = (compute(in).now->activity - out.now->activity) / 1e-6;
            QVERIFY(std::abs(out.now->change - slope) < 1e-6);
        }
    }

    void theResponseSolvesItsEquation() {
        QVERIFY(holds([] {
            const int n = anyInt(1, 12);
            const double strength = anyInt(0, 90) / 100.0;
            const double spread = anyInt(2, 80) / 10.0;
            const Vector e = anyVector(n);
            const Matrix k = walkedWeights(n, strength, spread);
            RC_ASSERT((Eye(n, strength, spread, Wiring::Feedforward).response(e) - (e - k * e)).norm() <
                      1e-9);
            const Vector y = Eye(n, strength, spread, Wiring::Feedback).response(e);
            RC_ASSERT((y + k * y - e).norm() < 1e-9);
        }));
    }

    /// From scipy.linalg.expm and numpy.linalg.eigvalsh.
    void settlesAndGrowsAsSciPySays() {
        const Results calm = compute(edge(0.2));
        COMPARE_NEAR(calm.leastEigenvalue, 0.8975632599657, 1e-12);
        COMPARE_NEAR((*calm.state)[3], 1.5478152326753, 1e-12);
        const Results wild = compute(edge(3));
        COMPARE_NEAR(wild.leastEigenvalue, -0.5365511005150, 1e-12);
        COMPARE_NEAR((*wild.state)[2], -0.5698937433757, 1e-12);
    }

    void anUnstableEyeHasNoSteadyState() {
        Inputs in = edge(3);
        QVERIFY(!compute(in).stable);
        QVERIFY(compute(in).response.reason().contains("−0.5366"));
        QVERIFY(!compute(in).receptiveField);
        in.strength = 1e6;
        QVERIFY(compute(in).state.reason().contains("grown"));
        in.wiring = Wiring::Feedforward;
        QVERIFY(compute(in).stable);
    }

    void anEigenvalueOfZeroGrowsSteadily() {
        // A lone receptor that excites itself by exactly 1 obeys dy/dt = e.
        const Results out =
            compute({.light = vec({3}), .strength = -0.5, .spread = std::numbers::log2e, .t = 4, .size = 8});
        QVERIFY(!out.stable);
        QCOMPARE((*out.state)[0], 12.0);
    }

    void evenLightGivesAnEvenResponse() {
        Inputs in{.light = Vector::Ones(256), .strength = 0.5, .spread = 1e6, .size = 8};
        const Results wide = compute(in);
        QCOMPARE(wide.response->minCoeff(), wide.response->maxCoeff());
        QCOMPARE(*wide.evenGain, 1 / (1 + 1 / std::expm1(1e-6)));
        in.strength = 50; // Unstable, but with nothing uneven to grow.
        QCOMPARE(compute(in).state->minCoeff(), compute(in).state->maxCoeff());
    }

    void theReceptiveFieldGivesTheResponse() {
        const Inputs in;
        const Results out = compute(in);
        QCOMPARE(out.receptiveField->dot(in.light), (*out.response)[24]);
        QVERIFY(*out.overshoot > 0.1);
        COMPARE_NEAR(*compute({.strength = 0}).overshoot, 0, 1e-12);
    }

    /// From scipy.ndimage.gaussian_filter, with a field wider than the picture.
    void filtersAsSciPyDoes() {
        const Matrix card = Matrix::NullaryExpr(8, 8, [](Eigen::Index r, Eigen::Index c) {
            return (r * r * 7 + c * 37 + r * c * 11) % 256 / 255.0;
        });
        const Matrix filtered = Filter::centreSurround(1.5, 0.8).applyTo(card);
        COMPARE_NEAR(filtered(0, 0), -0.1149727387530, 1e-12);
        COMPARE_NEAR(filtered(2, 5), 0.1197926476587, 1e-12);
        QVERIFY(Filter::centreSurround(1.5, 1).applyTo(Matrix::Ones(8, 8)).isZero(0));
    }

    void anOrientedFieldPrefersItsEdge() {
        Matrix lightAbove = Matrix::Zero(16, 16);
        lightAbove.topRows(8).setOnes();
        QCOMPARE(Filter::oriented(1, 0).applyTo(lightAbove)(8, 8), 1.0);
        QCOMPARE(Filter::oriented(1, 60).applyTo(lightAbove)(8, 8), 0.5);
        QCOMPARE(Filter::oriented(1, 90).applyTo(lightAbove)(8, 8), 0.0);
        const Filter slanted = Filter::oriented(1, 45);
        QCOMPARE(slanted.applyTo(lightAbove)(6, 8),
                 slanted.weights().cwiseProduct(lightAbove.block(3, 5, 7, 7)).sum());
        QCOMPARE(slanted.weights()(2, 4), 0.0); // On the edge, which rises to the right.
    }
};

QTEST_GUILESS_MAIN(InhibitionTest)
#include "inhibition_test.moc"
