#include "tests/ui/support.h"
#include "ui/canvas/pointing.h"
#include "ui/controls/player.h"
#include "ui/plot/geometry.h"
#include "ui/plot/space.h"

#include <QComboBox>
#include <QSlider>

using namespace hillock;
using namespace hillock::testing;

namespace {

Player& playerOf(App& app) {
    return dynamic_cast<Player&>(app.control("t"));
}

} // namespace

class StateSpaceViewTest : public QObject {
    Q_OBJECT

private slots:
    void draggingTurnsTheRoomAndResetTurnsItBack() {
        App app("state-space");
        const QPoint state = app.pointOf("state");
        app.drag(app.pointOf("room"), app.pointOf("room") + QPoint(80, 30));
        QVERIFY(app.value("azimuth").number() < 100 && app.value("elevation").number() > 30);
        QCOMPARE(app.session.history().count(), 1);
        app.key(Qt::Key_Plus);
        QCOMPARE(app.value("zoom").number(), 1.1);
        app.trigger("reset");
        QCOMPARE(app.pointOf("state"), state);
    }

    void lookingAlongAnAxisLosesExactlyThatCoordinate() {
        for (int axis = 0; axis < 3; ++axis) {
            App app("state-space");
            app.clickButton(QString("Along axis %1").arg(axis + 1));
            QVERIFY(app.figure().title.contains(QString("neuron %1").arg(axis + 1)));
            Figure figure({700, 660}, 1);
            const Space room(figure, "room", figure.area(), {},
                             {app.value("azimuth").number(), app.value("elevation").number()});
            const auto moved = [&](int along) {
                return room.project(Point3::Unit(along)) - room.project(Point3::Zero());
            };
            QVERIFY(lengthOf(moved(axis)) < 1e-9);
            QCOMPARE(unit(moved(axis == 0 ? 1 : 0)), side::right);
            QCOMPARE(unit(moved(axis == 2 ? 1 : 2)), side::above);
        }
    }

    void labelsStayApartFromEverySide() {
        App app("state-space", {}, {1024, 768});
        for (int azimuth = -180; azimuth < 180; azimuth += 22) {
            for (const int elevation : {-90, -40, 0, 7, 30, 80}) {
                app.state().play({{"azimuth", azimuth}, {"elevation", elevation}});
                QCOMPARE(faultsOf(app.figure()), QStringList());
            }
        }
    }

    void awkwardFormulasAreDrawn() {
        App app("state-space", {}, {1024, 768});
        for (const char* formula :
             {"0", "1/(t-2)", "tan(t)", "sqrt(-1)", "exp(99t)", "1e-30t", "1e6", "sin(1e5t)"}) {
            app.type("y1", formula);
            QCOMPARE(app.value("y1").text(), formula);
            QCOMPARE(faultsOf(app.figure()), QStringList());
        }
    }

    void theCursorMovesTime() {
        App app("state-space");
        app.drag(app.pointOf("t"), app.pointOf("cursor", {0, 1}) - QPoint(50, 0));
        QCOMPARE(app.value("t").number(), 0);
        QVERIFY(app.hover(app.pointOf("state")).contains("(1.00, 0.00, 1.00)"));
    }

    void aBadFormulaIsExplainedAndTheLastOneStays() {
        App app("state-space");
        app.clickButton("Play");
        app.type("y2", "t=5");
        QVERIFY(!playerOf(app).isPlaying());
        QVERIFY(app.refusal("y2").contains("= sign"));
        QCOMPARE(app.value("y2").text(), "sin(t)");
    }

    void playingKeepsToRealTimeAndOutOfTheHistory() {
        App app("state-space");
        Player& player = playerOf(app);
        QVERIFY(!player.isTicking());
        player.advance(0.5); // One slow frame
        QCOMPARE(app.value("t").number(), 2.5);
        for (int frame = 0; frame < 500; ++frame)
            player.advance(0.001); // and many quick ones.
        QCOMPARE(app.value("t").number(), 3);
        QTest::keyClick(&app.widget<QComboBox>("t"), Qt::Key_Down);
        player.advance(0.5);
        QCOMPARE(app.value("t").number(), 4);
        QCOMPARE(app.session.history().count(), 0);
    }

    void playStopsAtTheEndAndStartsAgain() {
        App app("state-space", {{"t", 4.99}});
        app.clickButton("Play");
        QTRY_VERIFY(!playerOf(app).isTicking());
        QCOMPARE(app.value("t").number(), 5);
        app.clickButton("Play");
        QTRY_VERIFY(app.value("t").number() < 5);
    }

    void aHiddenPlayerWaits() {
        App app("state-space");
        Player& player = playerOf(app);
        app.clickButton("Play");
        app.window.hide();
        QVERIFY(player.isPlaying() && !player.isTicking());
        app.window.show();
        QVERIFY(player.isTicking());
        app.clickButton("Pause");
        QVERIFY(!player.isTicking());
    }

    void steppingAndScrubbingPause() {
        App app("state-space", {{"t", 1.37}});
        app.clickButton("Step on");
        QCOMPARE(app.value("t").number(), 1.4);
        app.clickButton("Step back");
        QCOMPARE(app.value("t").number(), 1.3);
        app.clickButton("Play");
        QTest::keyClick(&app.widget<QSlider>("t"), Qt::Key_Home);
        QCOMPARE(app.value("t").number(), 0);
        QVERIFY(!playerOf(app).isPlaying());
    }
};

QTEST_MAIN(StateSpaceViewTest)
#include "state_space_test.moc"
