#include "tests/ui/support.h"

using namespace hillock;
using namespace hillock::testing;

class NeuronViewTest : public QObject {
    Q_OBJECT

private slots:
    void draggingAnInputChangesTheSum() {
        App app("neuron");
        app.drag(app.pointOf("x1"), app.pointOf("input 0", {3, 0}));
        QCOMPARE(app.value("x").vector(), vec({3, 1, 2.5, 1}));
        QCOMPARE(app.result("sum")->number(), 5);
        QCOMPARE(app.session.history().count(), 1);
    }

    void draggingAWeightDownMakesItInhibit() {
        App app("neuron");
        app.drag(app.pointOf("w2"), app.pointOf("w2") + QPoint(0, 90));
        QVERIFY(app.value("w").vector()[1] < 0);
        QVERIFY(app.hover(app.pointOf("w2")).contains("inhibits"));
    }

    void theDotRidesTheCurveByChangingTheBias() {
        App app("neuron");
        app.drag(app.pointOf("output"), app.pointOf("squash", {-3, 0.5}));
        QCOMPARE(app.value("bias").number(), -4);
    }

    void movingTheLineBuildsAnd() {
        App app("neuron", {{"view", "logic"}, {"x", vec({1, 0})}, {"w", vec({1, 1})}, {"bias", -0.5}});
        QCOMPARE(app.result("gate_correct")->number(), 2);
        app.drag(app.pointOf("threshold"), app.pointOf("plane", {0, 1.5}));
        QCOMPARE(app.result("gate_correct")->number(), 4);
    }

    void clickingACurveSweepsItsInput() {
        App app("neuron", {{"view", "sweep"}});
        app.click(app.pointOf("sweep", {-4, 1}));
        QCOMPARE(app.value("sweep").number(), 3);
    }
};

QTEST_MAIN(NeuronViewTest)
#include "neuron_test.moc"
