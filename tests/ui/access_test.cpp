#include "core/lessons/lessons.h"
#include "tests/extremes.h"
#include "tests/ui/support.h"
#include "ui/paint/grid_image.h"
#include "ui/text/markup.h"
#include "ui/theme/text_scale.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QSlider>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// As the Web Content Accessibility Guidelines define it.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& c) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

void findNameless(QAccessibleInterface& part, const QString& path, QStringList& nameless) {
    const QString name = part.text(QAccessible::Name);
    if (part.state().invisible)
        return;
    if (part.state().focusable && name.trimmed().isEmpty())
        nameless << QString("%1 (role %2, child %3)")
                        .arg(path)
                        .arg(part.role())
                        .arg(part.parent()->indexOfChild(&part));
    for (int i = 0; part.role() != QAccessible::ComboBox && i < part.childCount(); ++i)
        findNameless(*part.child(i), name.isEmpty() ? path : path + '/' + name, nameless);
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void coloursMeetTheContrastGuidelines() {
        for (const Theme colours : {Theme{false}, Theme{true}}) {
            for (const Role ground : {Role::Ground, Role::Panel}) {
                QVERIFY(contrast(colours[Role::Axis], colours[ground]) >= 3);
                for (const Role ink :
                     {Role::Quiet, Role::Text, Role::Input, Role::Weight, Role::Output, Role::Noise})
                    QVERIFY(contrast(colours[ink], colours[ground]) >= 4.5);
            }
        }
    }

    void signsInAGridDifferInBrightness() {
        for (const Theme colours : {Theme{false}, Theme{true}}) {
            for (const Role positive : {Role::Input, Role::Weight, Role::Output, Role::Noise}) {
                const QImage cells = gridImage({.matrix = mat({{-1, 0, 1}})}, positive, colours, {3, 1});
                QVERIFY(contrast(cells.pixelColor(0, 0), cells.pixelColor(2, 0)) >= 2.5);
                QVERIFY(contrast(cells.pixelColor(0, 0), cells.pixelColor(1, 0)) >= 1.8);
            }
        }
    }

    void powersAreSpokenAsPowers() { QCOMPARE(plainText("$y_1^2 + e^{−v}$"), "y1^2 + e^(−v)"); }

    void tabGoesFromLeftToRightAndShowsWhereItIs() {
        App app("neuron");
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        auto* first = app.window.findChild<QWidget*>("lessons");
        first->setFocus();
        QStringList visited;
        for (int press = 0; press < 60 && (press == 0 || !first->hasFocus()); ++press) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QWidget* widget = QApplication::focusWidget();
            visited << (widget->objectName().isEmpty()
                            ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                            : widget->objectName());
            if (widget == &app.canvas())
                continue;
            const QImage focused = widget->grab().toImage();
            widget->clearFocus();
            QVERIFY2(widget->grab().toImage() != focused, qPrintable(visited.last()));
            widget->setFocus();
        }
        QVERIFY(first->hasFocus());
        const QStringList landmarks{"modes", "views", "Lecture example", "Run new trials", "lessons"};
        visited.removeIf([&](const QString& name) { return !landmarks.contains(name); });
        QCOMPARE(visited, landmarks);
    }

    void whateverTakesTheFocusHasAName() {
        QStringList nameless;
        for (const Lesson& lesson : lessons()) {
            App app(lesson.id);
            if (auto* more = app.window.findChild<QAbstractButton*>("more"))
                more->click();
            for (const Edit& view : viewsOf(lesson)) {
                app.state().edit(view);
                const QString title = app.figure().title;
                findNameless(*QAccessible::queryAccessibleInterface(&app.window), title, nameless);
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void theFigureAndItsHandlesSpeakTheirValues() {
        App app("neuron");
        app.focusHandle("x3");
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        const QAccessibleInterface& figure = *QAccessible::queryAccessibleInterface(&app.canvas());
        QVERIFY2(figure.text(QAccessible::Description).contains("= −1"),
                 qPrintable(figure.text(QAccessible::Description)));
        QCOMPARE(figure.focusChild()->text(QAccessible::Name), "Input x3");
        QVERIFY(figure.focusChild()->text(QAccessible::Value).contains("3.5"));
    }

    void tabTakesEachInputWithItsWeight() {
        App app("neuron");
        app.focusHandle("x1");
        app.key(Qt::Key_Tab);
        QCOMPARE(app.canvas().focused().mark->id, "w1");
    }

    void aHandleWithoutTheFocusSpeaksItsValue() {
        App app("similarity");
        app.figure();
        const QAccessibleInterface& bars = *QAccessible::queryAccessibleInterface(&app.canvas())->child(0);
        QCOMPARE(bars.text(QAccessible::Value), "entry 1: 0.5");
    }

    void largeTextFitsASmallWindow() {
        App app("state-space", {}, {1024, 768});
        const auto restore = qScopeGuard([] { setApplicationTextScale(1); });
        setApplicationTextScale(2);
        for (const Lesson& lesson : lessons()) {
            app.session.show(lesson);
            QTest::qWait(20);
            QVERIFY2(app.window.width() == 1024, qPrintable(lesson.id));
        }
        app.session.show(lessons().front());
        const auto& label = app.widget<QLabel>("steepness");
        QTRY_VERIFY(label.width() >= label.sizeHint().width());
    }

    void textGrowsToTwiceItsSize() {
        App app("neuron", {}, {1920, 1080});
        const int usual = app.control("bias").height();
        for (int press = 0; press < 5; ++press)
            app.trigger("larger");
        QCOMPARE(QApplication::font().pixelSize(), 28);
        QVERIFY(app.control("bias").height() > 1.6 * usual);
        QCOMPARE(app.window.size(), QSize(1920, 1080));
        for (int press = 0; press < 5; ++press)
            app.trigger("smaller");
        QCOMPARE(QApplication::font().pixelSize(), 14);
    }

    void aSliderSpeaksItsNumber() {
        App app("neuron", {{"sigma", 0.29}});
        QAccessibleValueInterface& value =
            *QAccessible::queryAccessibleInterface(&app.widget<QSlider>("sigma"))->valueInterface();
        QCOMPARE(value.currentValue(), 0.29);
        value.setCurrentValue(0.5);
        QCOMPARE(app.value("sigma").number(), 0.5);
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
