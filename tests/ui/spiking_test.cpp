#include "tests/ui/support.h"

using namespace hillock;
using namespace hillock::testing;

class SpikingViewTest : public QObject {
    Q_OBJECT

private slots:
    void draggingTheCurrentBelowTheThresholdSilencesTheNeuron() {
        App app("spiking");
        app.drag(app.pointOf("current"), app.pointOf("gauge", {0, 0.8}));
        QVERIFY(std::abs(app.value("current").number() - 0.8) < 0.03);
        QCOMPARE(app.result("spike_count")->number(), 0);
    }

    void theDotRidesTheRateCurve() {
        App app("spiking");
        app.drag(app.pointOf("rate"), app.pointOf("rate", {4, 0}));
        QVERIFY(std::abs(app.value("current").number() - 4) < 0.02);
        QVERIFY(app.hover(app.pointOf("rate")).contains("77."));
    }

    void draggingTheRestAwayLiftsTheCeiling() {
        App app("spiking");
        app.drag(app.pointOf("refractory"), app.pointOf("voltage", {0, 0}));
        QCOMPARE(app.value("refractory").number(), 0);
        QVERIFY(!app.result("ceiling"));
    }

    void theFormulaHoldsTheClimbAndPointsAtTheRests() {
        App app("spiking");
        QVERIFY(app.figure().readouts.at(0).markup().contains("0.0110")); // 0.01 ln 3.
        QTRY_VERIFY(markWithId(app.figure(), "term rests,refractory").mark != nullptr);
        app.hover(app.pointOf("term rests,refractory"));
        QVERIFY(markWithId(app.figure(), app.figure().litMarks().at(0).markId).mark != nullptr);
    }

    void aSpikeTellsItsTime() {
        App app("spiking");
        // 10 ln 3 + 10 + 10 ln 3 milliseconds.
        QVERIFY(app.hover(app.pointOf("spikes", {0.032, 0.5})).contains("Number 2, at 31.97 ms"));
    }

    void theBusiestNeuronIsStillDrawn() {
        App app("spiking", {{"current", 100}, {"tau", 0.001}, {"refractory", 0}, {"sigma", 10}}, {1024, 768});
        QVERIFY(app.result("spike_count")->number() > 10000);
        QCOMPARE(faultsOf(app.figure()), QStringList());
    }
};

QTEST_MAIN(SpikingViewTest)
#include "spiking_test.moc"
