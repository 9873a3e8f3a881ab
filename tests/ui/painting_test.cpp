#include "core/lesson/define.h"
#include "ui/canvas/canvas.h"
#include "ui/numbers/mark_menus.h"
#include "ui/state/lesson_state.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTest>
#include <QUndoStack>

using namespace hillock;

namespace {

struct Inputs {
    Vector heights = Vector::Zero(8);
    Matrix cells = Matrix::Zero(4, 6);
    Matrix counts = Matrix::Zero(2, 3);
    int picked = 0;
};

struct Results {};

Bars barsOf(const Vector& heights, bool sideways) {
    Bars bars{.sideways = sideways};
    for (int i = 0; i < heights.size(); ++i)
        bars.tops << (sideways ? QPointF(heights[i], i) : QPointF(i, heights[i]));
    return bars;
}

/// Every kind of mark that has cells. In each panel, cell i lies at i.
void draw(Figure& figure, const Values& values) {
    figure.panel("heights", {20, 20, 400, 200}, {-0.5, 7.5}, {-2, 2})
        .add(barsOf(values["heights"].vector(), false), fill(Role::Input))
        .paints("heights");
    figure.panel("cells", {20, 260, 300, 200}, {-0.5, 5.5}, {3.5, -0.5})
        .add(Grid{{-0.5, -0.5, 6, 4}, values["cells"]}, fill(Role::Weight))
        .paints("cells");
    figure.panel("counts", {460, 20, 400, 200}, {0, 4}, {2.5, -0.5})
        .add(barsOf(values["counts"].matrix().row(1), true), fill(Role::Input))
        .paints([](int bar, int, double value) { return Change{"counts", value, 1, bar}; });
    figure.panel("dots", {460, 260, 400, 200}, {-1, 3}, {-1, 1})
        .add(Dots{{{0, 0}, {1, 0}, {2, 0}}}, fill(Role::Output))
        .known("dots")
        .clicks([](Spot spot) { return Edit{{"picked", spot.index}}; });
}

class Easel {
public:
    Easel() {
        QObject::connect(&state.runner(), &Runner::outcomeChanged, &canvas, &Canvas::redraw);
        QObject::connect(&canvas, &Canvas::gestureEnded, &state, &LessonState::endGesture);
        QObject::connect(&canvas, &Canvas::edited,
                         [this](const Edit& edit) { QCOMPARE(state.edit(edit, &canvas), QString()); });
        canvas.resize(930, 770);
        canvas.show();
        canvas.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&canvas));
    }

    QPoint at(const QString& panel, QPointF data) {
        return std::ranges::find(canvas.figure().panels(), panel, &Panel::id)->toPage(data).toPoint();
    }

    /// With one mouse event for each point, as when the hand is fast.
    void stroke(const QString& panel, const QPolygonF& path, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(canvas.windowHandle(), Qt::LeftButton, modifiers, at(panel, path.first()));
        for (const QPointF point : path.mid(1))
            QTest::mouseMove(canvas.windowHandle(), at(panel, point));
        QTest::mouseRelease(canvas.windowHandle(), Qt::LeftButton, modifiers, at(panel, path.last()));
    }

    /// Tabs to the mark with that number, from 0, and presses the keys.
    void keys(int mark, const QList<QKeyCombination>& presses) {
        canvas.clearFocus();
        canvas.setFocus(Qt::TabFocusReason);
        for (const QKeyCombination press : QList<QKeyCombination>(mark, Qt::Key_Tab) + presses)
            QTest::keyClick(&canvas, press.key(), press.keyboardModifiers());
    }

    QString text(const QString& key) const {
        return lesson.field(key).write(state.values()[key]).replace(u'−', '-');
    }

    const Lesson lesson = define<Inputs, Results>({
        .inputs = {{&Inputs::heights, {.key = "heights", .range = {-1, 9}}},
                   {&Inputs::cells, {.key = "cells"}},
                   {&Inputs::counts, {.key = "counts", .whole = true}},
                   {&Inputs::picked, {.key = "picked"}}},
        .compute = [](const Inputs&, const Progress&) { return Results(); },
    });
    QUndoStack history;
    LessonState state{lesson, history};
    Canvas canvas{lesson, [this](Figure& figure) { draw(figure, state.values()); }};
};

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aFastStrokeSkipsNoBarAndIsOneStep() {
        Easel easel;
        easel.stroke("heights", {{1, 0.3}, {4, 1.2}, {6, 0.2}});
        QCOMPARE(easel.text("heights"), "0, 0.3, 0.6, 0.9, 1.2, 0.7, 0.2, 0");
        easel.stroke("heights", {{0.45, 1.9}});
        QCOMPARE(easel.text("heights"), "1.9, 0.3, 0.6, 0.9, 1.2, 0.7, 0.2, 0");
        QCOMPARE(easel.history.count(), 2);
    }

    void paintStaysWithinThePanelAndTheInput() {
        Easel easel;
        easel.stroke("heights", {{6, -1.8}, {8, 2.3}});
        QCOMPARE(easel.text("heights"), "0, 0, 0, 0, 0, 0, -1, 2");
        easel.stroke("counts", {{0.8, 0}, {3.2, 2}});
        QCOMPARE(easel.text("counts"), "[[0, 0, 0], [1, 2, 3]]");
    }

    void aGridIsFilledClearedAndPaintedNegative() {
        Easel easel;
        easel.stroke("cells", {{0, 0}, {3, 3}, {8, 3}, {8, 0}});
        easel.stroke("cells", {{1, 1}, {2, 2}});
        easel.stroke("cells", {{5, 0}, {2, 0}}, Qt::ShiftModifier);
        QCOMPARE(easel.text("cells"),
                 "[[1, 0, -1, -1, -1, -1], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 1, 1]]");
        QCOMPARE(easel.history.count(), 3);
    }

    void thePointerShowsWhatCanBePainted() {
        Easel easel;
        const QPoint aboveABar = easel.at("heights", {3, 1});
        const QRgb plain = easel.canvas.grab().toImage().pixel(aboveABar - QPoint(5, 20));
        QTest::mouseMove(easel.canvas.windowHandle(), aboveABar);
        QCOMPARE(easel.canvas.cursor().shape(), Qt::CrossCursor);
        QVERIFY(easel.canvas.grab().toImage().pixel(aboveABar - QPoint(5, 20)) != plain);
    }

    void keysPaint() {
        Easel easel;
        easel.keys(0, {Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::SHIFT | Qt::Key_Up,
                       Qt::Key_Up});
        QCOMPARE(easel.text("heights"), "-0.1, 0, 1.1, 0, 0, 0, 0, 0");
        easel.keys(1, {Qt::Key_Up, Qt::Key_Space, Qt::Key_Plus, Qt::Key_Right, Qt::SHIFT | Qt::Key_Space,
                       Qt::Key_Down, Qt::Key_Minus, Qt::Key_Left, Qt::SHIFT | Qt::Key_Up});
        QCOMPARE(easel.text("cells"),
                 "[[1, -1, 0, 0, 0, 0], [0.05, -0.05, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]]");
        easel.keys(2, {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(easel.text("counts"), "[[0, 0, 0], [0, 2, 0]]");
    }

    void keysClickTheCellUnderTheCursor() {
        Easel easel;
        easel.keys(3, {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Return});
        QCOMPARE(easel.text("picked"), "1");
    }

    void aRightClickOffersTheInputsMenu() {
        Easel easel;
        offerMarkMenus(easel.canvas, easel.state);
        const auto pasteOn = [&](const QString& panel, const QString& text) {
            QApplication::clipboard()->setText(text);
            QTest::mouseClick(easel.canvas.windowHandle(), Qt::RightButton, {}, easel.at(panel, {1, 0}));
            if (QWidget* menu = QApplication::activePopupWidget())
                QTest::keyClick(menu, Qt::Key_P);
        };
        pasteOn("dots", "1");
        pasteOn("counts", "{{1, 2}, {3, 4.5}}");
        QCOMPARE(easel.history.count(), 0);
        const auto* refusal = easel.canvas.findChild<QLabel*>("refusal");
        QVERIFY(refusal != nullptr && refusal->isVisible() && refusal->text().contains("row 2, column 2"));
        pasteOn("cells", "{{1, 2}, {3, 4.5}}");
        QCOMPARE(easel.text("cells"), "[[1, 2], [3, 4.5]]");
        QVERIFY(std::ranges::none_of(easel.canvas.findChildren<QLabel*>(), &QWidget::isVisible));
    }
};

QTEST_MAIN(PaintingTest)
#include "painting_test.moc"
