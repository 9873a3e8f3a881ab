#include "tests/ui/support.h"

#include <QSlider>

using namespace hillock;
using namespace hillock::testing;

class ProjectionViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void bothAxesHaveOneScale() {
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
            App app("projection", {}, size);
            const QPoint diagonal = app.pointOf("plane", {2, 2}) - app.pointOf("plane", {-2, -2});
            QVERIFY(std::abs(diagonal.x() + diagonal.y()) <= 1);
        }
    }

    void everyArrowTellsItsComponentsAndLength() {
        App app("projection", {{"x", vec({0, 2})}, {"w", vec({0.5, 0.5})}});
        const auto tipAt = [&](QPointF at) { return app.hover(app.pointOf("plane", at)); };
        QCOMPARE(tipAt({0, 1.4}), "The input x\n(0.00, 2.00)\nlength 2.00");
        QCOMPARE(tipAt({0.2, 0.2}), "The weights w\n(0.50, 0.50)\nlength 0.71");
        QCOMPARE(tipAt({0.8, 0.8}), "The projection z\n(1.00, 1.00)\nlength 1.41");
        QVERIFY(tipAt({0.5, 1.5}).endsWith("(1.00, −1.00)\nlength 1.41"));
    }

    void aTipCanGoToTheOriginAndOutAgain() {
        for (const QString key : {"x", "w"}) {
            App app("projection", {{"snap", true}});
            app.drag(app.pointOf(key), app.pointOf("plane", {0.1, -0.1}));
            QVERIFY(app.value(key).vector().isZero(0));
            QVERIFY(!app.result("angle"));
            QCOMPARE(faultsOf(app.figure()), QStringList());
            app.drag(app.pointOf(key), app.pointOf("plane", {-0.9, 1.4}));
            QVERIFY(app.value(key).vector() == vec({-1, 1.5}));
            QCOMPARE(app.session.history().count(), 2);
        }
    }

    void aTipDraggedOutOfTheWindowStaysInReach() {
        App app("projection");
        app.drag(app.pointOf("x"), {5000, -5000});
        QVERIFY(app.hover(app.pointOf("x")).startsWith("The input"));
    }

    void heldArrowsOnlyTurn() {
        App app("projection", {{"x", vec({0, 2})}, {"hold_length", true}, {"unit_w", true}, {"snap", true}});
        app.drag(app.pointOf("w"), app.pointOf("plane", {-2, 0.1}));
        QVERIFY(app.value("w").vector() == vec({-1, 0}));
        app.drag(app.pointOf("x"), app.pointOf("plane", {0.02, -0.7}));
        QVERIFY(app.value("x").vector() == vec({0, -2}));
        app.focusHandle("x");
        app.key(Qt::Key_Right);
        QCOMPARE(app.result("angle")->number(), 105.0);
    }

    void theDotOnTheCurveTurnsX() {
        App app("projection", {{"x", vec({0, 2})}, {"w", vec({1, 0})}, {"snap", true}});
        app.drag(app.pointOf("turn"), app.pointOf("tuning", {-60, 0}));
        QVERIFY(app.value("x").vector().isApprox(vec({1, -std::sqrt(3)})));
    }

    void xStaysInViewAsTheDotTurnsIt() {
        App app("projection");
        app.hover(app.pointOf("turn"));
        app.press(app.pointOf("turn"));
        app.moveTo(app.pointOf("tuning", {155, 0}));
        const Vector x = app.value("x").vector();
        QVERIFY(x[0] < -1.8);
        QVERIFY((app.pointOf("x") - app.pointOf("plane", {x[0], x[1]})).manhattanLength() <= 2);
    }

    void turningToARightAngleSilencesTheNeuron() {
        App app("projection");
        app.type("turn", "-90");
        QVERIFY(app.result("dot")->number() == 0);
        QTest::keyClick(&app.widget<QSlider>("turn"), Qt::Key_Right);
        QCOMPARE(app.result("turn")->number(), -89.0);
        app.type("turn", "200");
        QVERIFY(app.refusal("turn").contains("180"));
        QCOMPARE(app.result("turn")->number(), -89.0);
    }

    void slidingXIsInvisibleToTheNeuron() {
        App app("projection", {{"w", vec({2, 1})}});
        QTest::keyClick(&app.widget<QSlider>("slide"), Qt::Key_Home);
        QVERIFY(app.value("x").vector()[1] < 0);
        QCOMPARE(app.result("dot")->number(), 3.4);
        QVERIFY(app.result("z")->vector().isApprox(vec({1.36, 0.68})));
    }
};

QTEST_MAIN(ProjectionViewTest)
#include "projection_test.moc"
