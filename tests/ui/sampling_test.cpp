#include "core/lessons/lessons.h"
#include "tests/extremes.h"
#include "tests/ui/support.h"
#include "ui/lessons/views.h"

using namespace hillock;
using namespace hillock::testing;

class SamplingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void aStrokePaintsWholeSlipsAsOneUndoStep() {
        App app("sampling");
        const Value before = app.value("slips");
        app.drag(app.pointOf("slips", {1, 6.2}), app.pointOf("slips", {9, 6.2}));
        QVERIFY(app.value("slips").vector() == Vector::Constant(9, 6));
        QCOMPARE(app.result("true_mean")->number(), 5);
        app.trigger("undo");
        QVERIFY(app.value("slips") == before);
    }

    void theLastSlipCannotBePaintedAway() {
        App app("sampling", {{"slips", vec({0, 3, 0})}});
        app.press(app.pointOf("slips", {2, 0.1}));
        QVERIFY(app.canvas().tooltip().contains("empty hat"));
        app.release(app.pointOf("slips", {2, 0.1}));
        QCOMPARE(app.value("slips").vector()[1], 3);
    }

    void theButtonsExtendTheDrawsAndStartAgain() {
        App app("sampling");
        const Vector before = app.result("counts")->vector();
        app.clickButton("+1");
        const int drawn = static_cast<int>(app.result("last_draw")->number());
        QVERIFY(app.result("counts")->vector() == before + Vector::Unit(9, drawn - 1));
        app.clickButton("10 million");
        QCOMPARE(app.result("counts")->vector().sum(), 1e7);
        app.clickButton("Restart");
        QCOMPARE(app.result("counts")->vector().sum(), 1);
        QCOMPARE(app.value("seed").number(), 8);
    }

    void aChangeDuringTenMillionDrawsEndsOnTheNewResult() {
        App app("sampling");
        app.clickButton("10 million");
        app.type("slips", "0, 1");
        QVERIFY(app.result("counts")->vector() == vec({0, 1e7}));
    }

    void theCountingWindowSlidesAndStretches() {
        App app("sampling", {{"source", "spikes"}});
        dragBy(app, "window_start", "raster", 0.15);
        QCOMPARE(app.value("window_start").number(), 0.25);
        QCOMPARE(app.value("window").number(), 0.1);
        dragBy(app, "window", "raster", 0.1);
        QCOMPARE(app.value("window").number(), 0.2);
        QCOMPARE(app.result("true_mean")->number(), 10);
        dragBy(app, "window", "raster", -2);
        QCOMPARE(app.value("window").number(), 0.01);
    }

    void theGaussianIsMovedAndWidenedByItsKnobs() {
        App app("sampling", {{"source", "gaussian"}});
        dragBy(app, "mean", "density", -5);
        dragBy(app, "sd", "density", 2);
        QVERIFY(std::abs(app.value("mean").number() - 20) < 0.25);
        QVERIFY(std::abs(app.value("sd").number() - 7) < 0.25);
    }

    void marblesAreAddedByKey() {
        App app("sampling");
        app.clickButton("100 red, 50 blue");
        app.focusHandle("blue");
        app.key(Qt::Key_Right);
        QVERIFY(app.value("slips").vector() == vec({100, 51}));
    }

    void aBarTellsWhatWasDrawnAndWhatWasExpected() {
        App app("sampling", {{"draws", 260}});
        const double fives = app.result("counts")->vector()[4];
        QVERIFY(app.hover(app.pointOf("histogram", {5, 10}))
                    .contains(QString("5: %1 drawn, 50 expected").arg(fives)));
    }

    // A pinned scene is drawn on the live axes, far above which its bars may end.
    void blocksAreCutOnlyAsHighAsTheAxisGoes() {
        const Lesson& sampling = findLesson("sampling");
        const Edit millionTwos{{"slips", vec({0, 1})}, {"draws", 1e6}};
        Figure figure({930, 770}, 1, {.heldAxes = {{"histogram", {{0.5, 2.5}, {0, 10}}}}});
        viewOf(sampling).draw(figure, sampling.compute(sampling.with(millionTwos), ignoreProgress));
        qsizetype cuts = 0;
        for (const Mark& mark : figure.findPanel("histogram")->marks)
            if (const auto* segments = std::get_if<Segments>(&mark.shape);
                segments && mark.style.role == Role::Ground)
                cuts += segments->lines.size();
        QCOMPARE(cuts, 9);
    }

    void everySourceDrawsCleanlyAtItsLimits() {
        const Lesson& sampling = findLesson("sampling");
        const QSizeF pixels(570, 630);
        const Edit jar{{"slips", vec({1e6, 1})}, {"jar", true}};
        for (const Scene& scene : scenesOf(sampling)) {
            for (const Edit& source : {Edit{{"source", "spikes"}}, Edit{{"source", "gaussian"}}, jar}) {
                Figure figure(pixels / pageScale(pixels), pageScale(pixels));
                viewOf(sampling).draw(
                    figure, sampling.compute(sampling.edited(scene.values, source), ignoreProgress));
                figure.finish();
                const QStringList faults = faultsOf(figure);
                QVERIFY2(faults.isEmpty(), qPrintable(scene.name + ": " + faults.join("; ")));
            }
        }
    }

private:
    static void dragBy(App& app, const QString& handle, const QString& panel, double distance) {
        const QPoint grip = app.pointOf(handle);
        app.drag(grip, grip + app.pointOf(panel, {distance, 0}) - app.pointOf(panel, {0, 0}));
    }
};

QTEST_MAIN(SamplingTest)
#include "sampling_test.moc"
