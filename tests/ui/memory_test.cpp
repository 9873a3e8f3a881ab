#include "tests/ui/support.h"

using namespace hillock;
using namespace hillock::testing;

namespace {

/// The middle of a pixel (from 0) in a picture of that many columns and rows.
QPoint pixelOf(App& app, const QString& markId, QPoint pixel, QSize cells = {8, 8}) {
    const QRectF box = markWithId(app.figure(), markId).mark->bounds;
    return app.pointOf("page", box.topLeft() + QPointF((pixel.x() + 0.5) * box.width() / cells.width(),
                                                       (pixel.y() + 0.5) * box.height() / cells.height()));
}

} // namespace

class MemoryViewTest : public QObject {
    Q_OBJECT

private slots:
    void aPaintedTargetComesBackFromItsKey() {
        App app("memory");
        app.drag(pixelOf(app, "target-3", {0, 0}), pixelOf(app, "target-3", {7, 0}));
        QCOMPARE(app.session.history().count(), 1);
        app.click(app.pointOf("ask-3"));
        QCOMPARE(Vector(app.result("recall")->vector().head(9)), vec({1, 1, 1, 1, 1, 1, 1, 1, 0}));
        QCOMPARE(app.result("best_match")->number(), 1);
    }

    void paintingAKeyStartsCrossTalk() {
        App app("memory");
        QCOMPARE(app.result("key_overlap")->number(), 0);
        app.click(pixelOf(app, "key-2", {0, 0}));
        QVERIFY(app.result("key_overlap")->number() > 0);
    }

    void aPatternOfPrimeLengthIsPaintedToItsEndAndNoFurther() {
        App app("memory", {{"keys", Matrix::Ones(1, 7)}, {"targets", mat({{1}})}, {"cue", Vector::Zero(7)}});
        QVERIFY(app.hover(app.pointOf("recall")).contains("cue is all zeros"));
        app.drag(pixelOf(app, "cue", {0, 2}, {3, 3}), pixelOf(app, "cue", {2, 2}, {3, 3}));
        QCOMPARE(app.value("cue").vector(), vec({0, 0, 0, 0, 0, 0, 1}));
    }

    void erasingAKeysLastPixelIsRefusedByName() {
        const Matrix keys = mat({{1, 1}, {0, 1}});
        App app("memory", {{"keys", keys}, {"targets", keys}, {"cue", vec({1, 1})}});
        app.press(pixelOf(app, "key-2", {1, 0}, {2, 1}));
        QVERIFY(app.canvas().tooltip().contains("Key 2 is all zeros"));
        QVERIFY(app.value("keys").matrix() == keys);
    }

    void pairsAreLearnedByKnobAndByButton() {
        App app("memory", {{"view", "learn"}});
        app.drag(app.pointOf("learned"), app.pointOf("learned", {0, 0}));
        QVERIFY(app.result("W")->matrix().isZero(0));
        app.clickButton("Learn next");
        QCOMPARE(app.result("stored")->number(), 1);
    }

    void damageIsDraggedAlongItsAxis() {
        App app("memory", {{"view", "damage"}});
        app.drag(app.pointOf("damage"), app.pointOf("fading", {0.75, 0}));
        QCOMPARE(app.result("cut")->number(), 3072);
    }

    void aNewPairComesIntoSightWithAnOrthogonalKey() {
        App app("memory");
        for (int added = 0; added < 6; ++added)
            app.clickButton("+ Pair");
        app.click(app.pointOf("ask-9"));
        QCOMPARE(app.result("overlap")->vector(), Vector::Unit(9, 8).eval());
        QCOMPARE(faultsOf(app.figure()), QStringList());
    }
};

QTEST_MAIN(MemoryViewTest)
#include "memory_test.moc"
