#include "tests/ui/support.h"

using namespace hillock;
using namespace hillock::testing;

class NoiseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void aDraggedMarkerStopsOnCountsAndIsOneUndoStep() {
        App app("noise");
        dragBy(app, "to", 2.2);
        QCOMPARE(app.value("to").number(), 6);
        QVERIFY(std::abs(app.result("poisson_interval")->number() - 0.767343) < 1e-6);
        app.trigger("undo");
        QCOMPARE(app.value("to").number(), 4);
    }

    void aMarkerPushesTheOtherAlong() {
        App app("noise");
        dragBy(app, "from", 5);
        QCOMPARE(app.value("from").number(), 7);
        QCOMPARE(app.value("to").number(), 7);
        // On one count, each can still be taken hold of.
        dragBy(app, "from", -1);
        dragBy(app, "to", 1);
        QCOMPARE(app.value("from").number(), 6);
        QCOMPARE(app.value("to").number(), 8);
    }

    void aMarkerStaysWithinReach() {
        App app("noise", {{"to", 1000000}});
        QVERIFY(app.canvas().rect().contains(app.pointOf("to")));
        dragBy(app, "to", -5);
        QVERIFY(app.value("to").number() < 10);
        app.drag(app.pointOf("from"), {-500, -500});
        QVERIFY(app.value("from").number() > -10);
        QVERIFY(app.canvas().rect().contains(app.pointOf("from")));
    }

    void barsAreasAndStepsTellTheirValues() {
        App app("noise");
        QVERIFY(app.hover(app.pointOf("probability", {3, 0.1})).contains("0.224"));
        QVERIFY(app.hover(app.pointOf("probability", {2.5, 0.1})).contains("0.436"));
        QVERIFY(app.hover(app.pointOf("probability", {-0.6, 0.008})).contains("4.2%"));
        QVERIFY(app.hover(app.pointOf("gaps", {1, 0.01})).contains("0.0311"));

        App cumulative("noise", {{"view", "cumulative"}});
        QVERIFY(cumulative.hover(cumulative.pointOf("cumulative", {2.2, 0.423})).contains("0.4232"));
    }

    void theButtonFetchesTheMarkers() {
        App app("noise");
        app.type("mean", "100");
        app.clickButton("Mark mean ± σ");
        QCOMPARE(app.value("from").number(), 90);
        QCOMPARE(app.value("to").number(), 110);
    }

    void aNegativeMeanIsRefusedAndZeroDrawsNoCurve() {
        App app("noise");
        app.type("mean", "-1");
        QVERIFY(app.refusal("mean").contains("0 to 1000"));
        QCOMPARE(app.value("mean").number(), 3);
        app.type("mean", "0");
        QVERIFY(!markWithId(app.figure(), "gaussian"));
        QVERIFY(app.hover(app.pointOf("probability", {0, 0.5})).contains("= 1"));
    }

private:
    static void dragBy(App& app, const QString& marker, double counts) {
        const QPoint grip = app.pointOf(marker);
        app.drag(grip, grip + app.pointOf("markers", {counts, 0}) - app.pointOf("markers", {0, 0}));
    }

    void theIntegralFollowsTheShadedArea() {
        App plain("noise");
        QVERIFY(plain.figure().readouts.back().markup().contains("0.436"));
        App widened("noise", {{"widen", true}});
        for (const char* number : {"1.5", "4.5", "0.614"})
            QVERIFY2(widened.figure().readouts.back().markup().contains(number), number);
        App silent("noise", {{"mean", 0}});
        QVERIFY(silent.figure().readouts.back().markup().contains("undefined"));
    }
};

QTEST_MAIN(NoiseTest)
#include "noise_test.moc"
