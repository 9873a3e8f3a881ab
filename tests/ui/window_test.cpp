#include "core/lessons/lessons.h"
#include "tests/ui/support.h"
#include "ui/window/remember.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>

using namespace hillock;
using namespace hillock::testing;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
    }

    void aSliderDragIsOneUndoStep() {
        App app("neuron");
        auto& slider = app.widget<QSlider>("bias");
        const QPoint middle = slider.rect().center();
        QTest::mousePress(&slider, Qt::LeftButton, {}, middle);
        for (const int x : {20, 40, 500})
            QTest::mouseMove(&slider, middle + QPoint(x, 0));
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, middle + QPoint(500, 0));
        QCOMPARE(app.value("bias").number(), 10);
        QCOMPARE(app.session.history().count(), 1);
        app.trigger("undo");
        QCOMPARE(app.value("bias").number(), 0);
        app.trigger("redo");
        QCOMPARE(app.widget<QLineEdit>("bias").text(), "10");
    }

    void aSliderStopsOnCleanDecimals() {
        App app("neuron", {{"sigma", 0.28}});
        app.widget<QSlider>("sigma").setFocus();
        app.key(Qt::Key_Right);
        QVERIFY(app.value("sigma").number() == 0.29);
        QCOMPARE(app.widget<QLineEdit>("sigma").text(), "0.29");
    }

    void aFieldTakesMoreThanItsSliderAndUndoWorksFromIt() {
        App app("neuron");
        app.type("bias", "−250");
        QCOMPARE(app.value("bias").number(), -250);
        app.trigger("undo");
        QCOMPARE(app.widget<QLineEdit>("bias").text(), "0");
    }

    void aLongNumberIsNeverCutShort() {
        App app("neuron", {{"bias", -1000000}});
        const auto& field = app.widget<QLineEdit>("bias");
        QVERIFY(field.width() > field.fontMetrics().horizontalAdvance("−1000000") + 16);
    }

    void theTabsFollowTheLecture() {
        QStringList ids;
        for (const Lesson& lesson : lessons())
            ids << lesson.id;
        QCOMPARE(ids.join(' '), "neuron noise sampling network state-space projection similarity codes basis "
                                "images inhibition memory spiking");
    }

    void aRefusedEditIsExplainedAndChangesNothing() {
        App app("neuron");
        app.type("steepness", "<b>*500*");
        QVERIFY(app.refusal("steepness").contains("<b>*500*"));
        QVERIFY(app.refusal("steepness").contains("from 0.1 to 100"));
        QCOMPARE(app.value("steepness").number(), 1);
        QCOMPARE(app.session.history().count(), 0);
        app.type("steepness", "5");
        QCOMPARE(app.refusal("steepness"), "");
    }

    void theWheelScrollsThePanelAndChangesNoField() {
        App app("neuron", {}, {1024, 600});
        app.control("seed");
        for (QWidget* widget : std::initializer_list<QWidget*>{&app.widget<QSlider>("bias"),
                                                               &app.widget<QComboBox>("nonlinearity")}) {
            const QScrollBar* bar = app.window.page().findChild<QScrollArea*>()->verticalScrollBar();
            const int before = bar->value();
            const QPoint at = widget->mapTo(&app.window, widget->rect().center());
            QWheelEvent turn(at, app.window.mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&turn);
            qApp->notify(app.window.windowHandle(), &turn);
            QVERIFY(bar->value() > before);
        }
        QCOMPARE(app.session.history().count(), 0);
    }

    void aHandleDraggedOutOfTheWindowStaysInReach() {
        App app("neuron");
        app.drag(app.pointOf("x1"), {5000, -3000});
        QCOMPARE(app.value("x").vector()[0], 5);
        QVERIFY(app.canvas().rect().contains(app.pointOf("x1")));
    }

    void losingFocusEndsADrag() {
        App app("neuron");
        app.press(app.pointOf("x1"));
        app.moveTo(app.pointOf("input 0", {2, 0}));
        app.widget<QSlider>("bias").setFocus();
        app.moveTo(app.pointOf("input 0", {4, 0}));
        QCOMPARE(app.value("x").vector()[0], 2);
    }

    void aDragThatEndsWhereItBeganLeavesNoUndoStep() {
        App app("neuron");
        const QPoint start = app.pointOf("x1");
        app.press(start);
        app.moveTo(start + QPoint(30, 0));
        app.moveTo(start);
        app.release(start);
        QCOMPARE(app.session.history().count(), 0);
    }

    void undoReturnsToTheLessonThatItChanges() {
        App app("neuron");
        app.type("bias", "3");
        app.key(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(app.state().lesson().id, lessons().at(1).id);
        app.trigger("undo");
        QCOMPARE(app.state().lesson().id, "neuron");
    }

    void heavyWorkNeverEndsOnAStaleResult() {
        App app("neuron", {{"sigma", 0}, {"trials", 300000}, {"nonlinearity", "linear"}});
        for (const double bias : {1, 2, 3})
            app.state().edit({{"bias", bias}});
        QVERIFY(app.state().runner().isBusy());
        QCOMPARE(app.result("sample_mean")->number(), 4);

        app.state().edit({{"trials", 10000000}});
        app.state().edit({{"trials", 10}, {"bias", 7}});
        QCOMPARE(app.result("sample_mean")->number(), 8);
    }

    void theThemeAndTheGuideCanBeSwitched() {
        App app("neuron");
        app.trigger("dark");
        QCOMPARE(app.canvas().grab().toImage().pixelColor(1, 1), QColor(0x10141a));
        const int width = app.canvas().width();
        app.trigger("guide");
        QVERIFY(app.canvas().width() > width);
    }

    void theWindowComesBackWhenItsScreenGoes() {
        App app("neuron");
        rememberWindow(app.window);
        QScreen* screen = QGuiApplication::primaryScreen();
        app.window.setGeometry(5000, 0, 3840, 2160);
        QTRY_VERIFY(!screen->geometry().intersects(app.window.geometry()));
        emit qGuiApp->screenRemoved(screen);
        QTRY_VERIFY(screen->geometry().contains(app.window.geometry().topLeft()));
        QVERIFY(app.window.height() <= screen->geometry().height());
    }

private:
    QTemporaryDir m_settings;
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
