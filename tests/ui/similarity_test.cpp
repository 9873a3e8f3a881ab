#include "tests/ui/support.h"

using namespace hillock;
using namespace hillock::testing;

class SimilarityViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void aFastStrokePaintsEveryBar() {
        App app("similarity");
        app.press(app.pointOf("b bars", {1, -1.5}));
        app.moveTo(app.pointOf("b bars", {8, -1.5}));
        app.release(app.pointOf("b bars", {8, -1.5}));
        QVERIFY((app.value("b").vector().array() + 1.5).abs().maxCoeff() < 0.11);
        QCOMPARE(app.session.history().count(), 1);
    }

    void thePlaneShowsTheTrueAngle() {
        App app("similarity", {{"a", vec({1, 1, 0})}, {"b", vec({0, 1, 1})}});
        const QPoint origin = app.pointOf("span", {0, 0});
        const double drawn =
            QLineF(origin, app.pointOf("a tip")).angleTo(QLineF(origin, app.pointOf("b tip")));
        QVERIFY(std::abs(drawn - 60) < 1);
    }

    void tipsMoveThePatternsWithinTheirPlane() {
        App app("similarity", {{"a", vec({0, 3, 0})}, {"b", vec({0, 0, 4})}});
        app.drag(app.pointOf("b tip"), app.pointOf("span", {-2, 1}));
        QVERIFY((app.value("b").vector() - vec({0, -2, 1})).norm() < 0.01);
        app.drag(app.pointOf("a tip"), app.pointOf("span", {1, 1}));
        QVERIFY((app.value("a").vector() - vec({0, 1, 0})).norm() < 0.02);
    }

    void atARightAngleTheProductsCancel() {
        App app("similarity");
        app.type("angle", "90");
        QVERIFY(app.result("dot")->number() == 0);
        QVERIFY(!app.result("products")->vector().isZero());
    }

    void bTurnsBackIntoThePlaneThatItLeft() {
        App app("similarity");
        app.type("angle", "40");
        const Vector b = app.value("b").vector();
        for (const char* degrees : {"0", "180", "40"})
            app.type("angle", degrees);
        QVERIFY(app.value("b").vector().isApprox(b));
    }

    void theScaledTipSetsTheScale() {
        App app("similarity", {{"view", "add"}, {"a", vec({3, 4})}, {"b", vec({0, 4})}});
        app.drag(app.pointOf("scale"), app.pointOf("span", {7.5, 0}));
        QVERIFY(app.result("scaled")->vector() == vec({4.5, 6}));
    }

    void theBallsCornerSetsP() {
        App app("similarity", {{"view", "length"}});
        app.drag(app.pointOf("corner"), app.pointOf("ball", {0.707, 0.707}));
        QVERIFY(std::abs(app.value("p").number() - 2) < 0.05);
        app.drag(app.pointOf("corner"), app.pointOf("ball", {-1, 0}));
        QCOMPARE(app.result("norm_a")->number(), 6.5);
    }

    void aStretchedCandidateIsPaintedAsItIsShown() {
        App app("similarity", {{"view", "match"}});
        QVERIFY(app.hover(app.pointOf("dot 3")).endsWith("60\nplace 1"));
        app.click(app.pointOf("candidate 3 bars", {2, -4}));
        QVERIFY(std::abs(app.value("candidates").matrix()(2, 1) + 2) < 0.1);
    }

    void aWinnerAmongManyIsShown() {
        Matrix candidates = Matrix::Ones(40, 2);
        candidates.row(29) << 5, 0;
        App app("similarity", {{"view", "match"}, {"template", vec({1, 0})}, {"candidates", candidates}});
        QVERIFY(app.hover(app.pointOf("cosine 30")).endsWith("place 1"));
    }

    void gramSchmidtRunsStepByStep() {
        App app("similarity", {{"view", "gram-schmidt"}});
        QVERIFY_THROWS_EXCEPTION(std::exception, app.pointOf("arrow 2"));
        app.clickButton("Next step");
        QVERIFY(app.hover(app.pointOf("step 2 bars", {3, 0.1})).endsWith("entry 3: 0.9"));
        app.click(app.pointOf("step 4"));
        const QString pair = app.figure().readouts.back().tex.join(' ');
        QVERIFY2(pair.count("{1.00}") == 2 && pair.contains("{90.0°}"), qPrintable(pair));
    }
};

QTEST_MAIN(SimilarityViewTest)
#include "similarity_test.moc"
