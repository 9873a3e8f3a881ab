#include "tests/ui/support.h"
#include "ui/math/typesetter.h"

using namespace hillock;
using namespace hillock::testing;

namespace {

const Edit twoOutputs{{"W", mat({{2, -1, -2}, {0.5, 2, -1}})}, {"x", vec({2, 1.5, 1})}, {"view", "products"}};

template <class Shape>
Shape shapeOf(App& app, const QString& id) {
    return std::get<Shape>(markWithId(app.figure(), id).mark->shape);
}

Style styleOf(App& app, const QString& id) {
    return markWithId(app.figure(), id).mark->style;
}

} // namespace

class NetworkViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void oneSelectionLinksWiresAndMatrix() {
        App app("network");
        app.click(app.pointOf("neuron 2"));
        QCOMPARE(app.result("submatrix")->matrix(), mat({{-3, 2, -1, 1}}));
        QVERIFY(styleOf(app, "wire W 2 3").ink > styleOf(app, "wire W 1 3").ink);

        app.click(app.pointOf("x3"));
        QCOMPARE(app.result("submatrix")->matrix(), mat({{-2}, {-1}, {-1}}));
        QVERIFY(styleOf(app, "wire W 1 3").ink > styleOf(app, "wire W 1 2").ink);
        app.click(app.pointOf("column 3"));
        QVERIFY(!app.result("submatrix"));

        QVERIFY(app.hover(app.pointOf("W 3 1")).contains("From input 1 to neuron 3"));
        QCOMPARE(styleOf(app, "wire W 3 1").role, Role::Text);
    }

    void anOutputInTheFormulaLightsItsBar() {
        App app("network");
        do
            app.figure();
        while (Typesetter::instance().finish());
        app.hover(app.pointOf("term output#1"));
        QCOMPARE(app.figure().litMarks().at(0).markId, "output");
        QCOMPARE(app.figure().litMarks().at(0).part, 1);
    }

    void theCornerKnobStretchesABlock() {
        App app("network");
        app.click(app.pointOf("W 2 2"));
        const QPoint corner = app.pointOf("selection");
        app.drag(corner, corner + app.pointOf("W 3 4") - app.pointOf("W 2 2"));
        QCOMPARE(app.result("submatrix")->matrix(), mat({{2, -1, 1}, {2, -1, 2}}));
    }

    void draggingAWeightChangesOneNeuron() {
        App app("network");
        app.drag(app.pointOf("W 2 3"), app.pointOf("W 2 3") - QPoint(0, 45));
        const Vector sum = app.result("sum")->vector();
        QCOMPARE(sum[0], 1.0);
        QVERIFY(sum[1] > 2);
        QCOMPARE(sum[2], 2.0);
    }

    void reshapingIsOneUndoStep() {
        App app("network", {{"rows", QList<int>{3}}});
        const Values before = app.state().values();
        app.type("W", "[[1, 2], [3, 4]]");
        QCOMPARE(app.result("sum")->vector(), vec({5, 11}));
        app.trigger("undo");
        QVERIFY(app.state().values() == before);

        app.clickButton("+ Input");
        app.clickButton("− Neuron");
        QCOMPARE(app.value("W").matrix(), mat({{2, 1, -2, 3, 0}, {-3, 2, -1, 1, 0}}));
        QCOMPARE(app.value("x").vector().size(), 5);
        QCOMPARE(app.session.history().index(), 2);
    }

    void theSwitchLaysColumnsTipToTail() {
        App app("network", twoOutputs);
        QCOMPARE(shapeOf<Arrow>(app, "coordinate 2").to, QPointF(0, 3));
        const QPoint product = app.pointOf("product 2 2");
        app.click(app.pointOf("grouping"));
        QCOMPARE(app.pointOf("product 2 2"), product);
        QCOMPARE(shapeOf<Arrow>(app, "step 2").from, QPointF(4, 1));
        QCOMPARE(shapeOf<Arrow>(app, "step 3").to, QPointF(0.5, 3));

        app.drag(app.pointOf("c1"), app.pointOf("plane", {1, 2}));
        QCOMPARE(Vector(app.value("W").matrix().col(0)), vec({1, 2}));
    }

    void slidingMovesTheInputAndNotTheOutput() {
        App app("network", {{"view", "null-space"}});
        const QPolygonF inputs = shapeOf<Bars>(app, "slid_x").tops;
        const QPolygonF outputs = shapeOf<Bars>(app, "slid_output").tops;
        app.drag(app.pointOf("slide"), app.pointOf("inputs", {-3, 1}));
        QCOMPARE(app.value("slide").number(), -3.0);
        QVERIFY(shapeOf<Bars>(app, "slid_x").tops != inputs);
        QCOMPARE(shapeOf<Bars>(app, "slid_output").tops, outputs);
    }

    void theLargestLayerIsAHeatMap() {
        App app("network", {{"W", Matrix::Identity(256, 256)}, {"x", Vector::Ones(256)}});
        QCOMPARE(app.result("rank")->number(), 256.0);
        QCOMPARE(shapeOf<Grid>(app, "W").matrix.cells().rows(), 256);
        app.click(app.pointOf("columns"));
        QVERIFY(std::abs(app.value("columns").indices().value(0) - 128) <= 2);
        QCOMPARE(faultsOf(app.figure()), QStringList());
        app.click(app.pointOf("W") + QPoint(40, -60));
        QCOMPARE(app.value("W").matrix().sum(), 257.0);
    }
};

QTEST_MAIN(NetworkViewTest)
#include "network_test.moc"
