#include "tests/ui/support.h"

using namespace hillock;
using namespace hillock::testing;

class InhibitionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void paintingEvenLightRemovesTheBands() {
        App app("inhibition");
        QVERIFY(app.result("overshoot")->number() > 0.1);
        app.drag(app.pointOf("light", {1, 2}), app.pointOf("light", {48, 2}));
        QVERIFY(app.value("light").vector().isConstant(2));
        QVERIFY(app.result("overshoot")->number() < 1e-12);
    }

    void thePillChoosesAReceptor() {
        App app("inhibition");
        app.drag(app.pointOf("receptor"), app.pointOf("receptor", {7, 0}));
        QCOMPARE(app.value("receptor").number(), 7);
        QVERIFY(app.hover(app.pointOf("field", {7, 0.5})).contains("Receptive field of receptor 7"));
    }

    void runawayFeedbackGrowsAsTimeIsDragged() {
        App app("inhibition");
        app.clickButton("Strong feedback");
        QVERIFY(!app.result("response"));
        QVERIFY(app.figure().title.contains("runs away"));
        const double before = app.result("state")->vector().maxCoeff();
        app.drag(app.pointOf("t"), app.pointOf("traces", {10, 0}));
        QCOMPARE(app.value("t").number(), 10);
        QVERIFY(app.result("state")->vector().maxCoeff() > 1.5 * before);
    }

    void anUnstableEyeKeepsItsLabelsApart() {
        for (const char* view : {"bands", "settling"})
            for (const double strength : {1.5, 9.0, 1e6})
                QCOMPARE(faultsOf(App("inhibition", {{"view", view}, {"strength", strength}, {"t", 10}},
                                      {1024, 768})
                                      .figure()),
                         QStringList());
    }

    void turnsTheFieldAndMovesTheSlice() {
        App app("inhibition", {{"view", "edges"}, {"field", "oriented"}});
        app.drag(app.pointOf("orientation"), app.pointOf("dial", {-0.9, -0.3}));
        QCOMPARE(app.value("orientation").number(), 180);
        app.drag(app.pointOf("slice"), app.pointOf("slice", {0, 0.8}));
        QCOMPARE(app.value("slice").number(), 0.8);
    }

    void aNewPictureIsShownAtOnce() {
        App app("inhibition");
        app.state().edit({{"image", Picture(mat({{0, 1}, {0, 1}}))}});
        QCOMPARE(app.value("view").text(), "edges");
        const Matrix filtered = app.result("filtered")->matrix();
        QVERIFY(filtered(10, 63) < 0 && filtered(10, 64) > 0 && filtered(10, 100) == 0);
    }
};

QTEST_MAIN(InhibitionTest)
#include "inhibition_test.moc"
