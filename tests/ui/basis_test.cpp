#include "tests/ui/support.h"
#include "ui/text/markup.h"

using namespace hillock;
using namespace hillock::testing;

namespace {

bool says(App& app, const QString& words) {
    for (const Panel& panel : app.figure().panels())
        for (const Mark& mark : panel.marks)
            if (const auto* label = std::get_if<Label>(&mark.shape);
                label != nullptr && plainText(label->text.markup()).contains(words))
                return true;
    return false;
}

} // namespace

class BasisViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void theFormulaFollowsThePointer() {
        App app("basis");
        app.hover(app.pointOf("s5"));
        QVERIFY(plainText(app.figure().readouts[0].markup()).contains("−14.50")); // −41 / √8.
    }

    void aPaintedPatternComesBack() {
        App app("basis");
        app.drag(app.pointOf("pattern", {1, 20}), app.pointOf("pattern", {8, 20}));
        const Vector g = app.value("g").vector();
        QVERIFY((g.array() - 20).abs().maxCoeff() < 0.5);
        QVERIFY(app.result("spectrum")->vector().tail(7).isZero());
        QVERIFY(app.result("reconstruction")->vector().isApprox(g));
    }

    void draggingOneEntryLeavesTheOthers() {
        App app("basis", {{"skew", 30}});
        const Vector before = app.result("spectrum")->vector();
        app.drag(app.pointOf("s2"), app.pointOf("spectrum", {-10, 2}));
        Vector after = app.result("spectrum")->vector();
        QVERIFY(std::abs(after[1] + 10) < 1);
        after[1] = before[1];
        QVERIFY(after.isApprox(before));
        QCOMPARE(app.session.history().index(), 1);
    }

    void untickingAVectorLosesItsPart() {
        App app("basis", {{"basis", "cartesian"}});
        app.click(app.pointOf("keep 8"));
        QCOMPARE(app.result("error")->number(), 29.0);
        QVERIFY(says(app, "Not complete") && says(app, "7 of 8 dimensions"));
        app.click(app.pointOf("keep 8"));
        QCOMPARE(app.result("error")->number(), 0.0);
    }

    void badgesSayWhy() {
        App app("basis");
        app.clickButton("Nine");
        QVERIFY(says(app, "Dependent") && says(app, "8 would do, not 9"));
        app.clickButton("Raw");
        QVERIFY(says(app, "Not orthonormal") && says(app, "is 2.83 long"));
        app.clickButton("Skewed");
        QVERIFY(says(app, "= 0.5, not 0"));
    }

    void ownVectorsCanBePainted() {
        App app("basis", {{"basis", "custom"}, {"g", vec({1, 2})}, {"vectors", mat({{2, 0}, {0, 2}})}});
        app.click(app.pointOf("b1", {2, -0.5}));
        QCOMPARE(app.value("vectors").matrix(), mat({{2, -1}, {0, 2}}));
    }

    void theReconstructionGrowsTermByTerm() {
        App app("basis", {{"view", "terms"}, {"basis", "cartesian"}});
        app.click(app.pointOf("term 2"));
        QCOMPARE(app.result("partial")->vector(), vec({2, 6, 0, 0, 0, 0, 0, 0}));
        app.drag(app.pointOf("terms"), app.pointOf("errors", {7, 10}));
        QCOMPARE(app.result("partial_error")->number(), 29.0);
    }

    void theSpanShrinksFromRoomToFloorToLine() {
        App app("basis");
        app.clickButton("The whole room");
        QVERIFY(says(app, "the whole room"));
        app.click(app.pointOf("keep 3"));
        QVERIFY(says(app, "a floor"));
        app.click(app.pointOf("keep 1"));
        QVERIFY(says(app, "a line"));

        const QPoint target = app.pointOf("g") + QPoint(-60, 30);
        app.drag(app.pointOf("g"), target);
        QVERIFY((app.pointOf("g") - target).manhattanLength() < 15);
    }

    void aLargeSetIsAMapWithOneKnob() {
        App app("basis", {{"basis", "cosine"}, {"g", Vector::Ones(256)}});
        app.click(app.pointOf("set"));
        const int focus = static_cast<int>(app.value("focus").number());
        QVERIFY(std::abs(focus - 128) <= 2);
        app.focusHandle(QString("s%1").arg(focus));
        app.key(Qt::Key_Right);
        QVERIFY(app.result("spectrum")->vector()[focus - 1] > 0.05);
    }
};

QTEST_MAIN(BasisViewTest)
#include "basis_test.moc"
