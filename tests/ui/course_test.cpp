#include "core/lessons/lessons.h"
#include "tests/ui/support.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>

using namespace hillock;
using namespace hillock::testing;

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
    }

    void everyGuideIsSound_data() {
        QTest::addColumn<QString>("id");
        for (const Lesson& lesson : lessons())
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }
    void everyGuideIsSound() {
        QFETCH(QString, id);
        const Lesson& lesson = findLesson(id);
        const Deck deck = openDeck(guidePath(lesson));
        QCOMPARE(checkDeck(deck, id), QStringList());
        QVERIFY(6 <= deck.steps.size() && deck.steps.size() <= 10);
        QVERIFY2(deck.steps.front().scene == lesson.defaults, "a lesson opens on its guide's first step");
        int predictions = 0;
        int challenges = 0;
        QStringList titles;
        for (const Step& step : deck.steps) {
            QVERIFY(step.lesson == &lesson);
            titles << step.title;
            if (step.prediction) {
                ++predictions;
                QVERIFY2(step.revealed() != step.scene, qPrintable(step.title));
                QVERIFY2(std::ranges::none_of(step.prediction->why, &Prose::empty), qPrintable(step.title));
            }
            if (step.challenge) {
                ++challenges;
                QVERIFY2(!step.challenge->hint.empty(), qPrintable(step.title));
            }
        }
        QCOMPARE(titles.removeDuplicates(), 0);
        QVERIFY(predictions >= 2 && challenges >= 3);
    }

    void aChallengeIsCheckedAsTheFigureIsDragged() {
        App app("neuron");
        QCOMPARE(headline(app), "Your turn");
        app.drag(app.pointOf("x3"), app.pointOf("input 2", {3, 0}));
        QTRY_COMPARE(headline(app), "✓ Challenge solved");
        QVERIFY(app.window.course().guide().isDone(0));
    }

    void showMeSolvesButDoesNotCount() {
        App app("neuron");
        app.clickButton("Show me");
        QCOMPARE(app.result("sum")->number(), 0);
        QVERIFY(!app.window.course().guide().isDone(0));
        app.clickButton("Now try it yourself");
        QCOMPARE(app.result("sum")->number(), 1);
    }

    void undoTakesAShownSolutionBack() {
        App app("neuron");
        app.clickButton("Show me");
        QCOMPARE(headline(app), "Here is one way");
        app.trigger("undo");
        QTRY_COMPARE(headline(app), "Your turn");
    }

    void aPresetShowsASolutionButDoesNotCount() {
        App app("neuron");
        Guide& guide = app.window.course().guide();
        guide.goTo(7);
        QApplication::processEvents();
        app.clickButton("AND");
        QTRY_COMPARE(headline(app), "Here is one way");
        QVERIFY(!guide.isDone(7));
        app.trigger("undo");
        QTRY_COMPARE(headline(app), "Your turn");
        app.type("bias", "-3");
        QTRY_VERIFY(guide.isDone(7));
    }

    void aPresetCountsIfTheChallengeSendsTheStudentToIt() {
        App app("neuron");
        app.window.files().openText("```hillock\nformat = 1\n```\n# One\n```scene\nlesson = 'neuron'\n```\n"
                                    "```challenge\ntask = 'Press **AND**.'\ngoal = 'view_logic'\n"
                                    "solution = { view = 'logic' }\n```\n",
                                    {});
        QApplication::processEvents();
        app.clickButton("AND");
        QTRY_COMPARE(headline(app), "✓ Challenge solved");
    }

    void theLastLessonEndsWithTheFocusInTheGuide() {
        App app(lessons().back().id);
        Guide& guide = app.window.course().guide();
        guide.goTo(guide.count() - 2);
        QApplication::processEvents();
        app.clickButton("Next");
        const auto* focused = qobject_cast<QPushButton*>(QApplication::focusWidget());
        QVERIFY(focused != nullptr && focused->text() == "Back");
        app.clickButton("Show me");
        QVERIFY(std::ranges::any_of(app.window.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("last lesson");
        }));
    }

    void anOpenChallengeCanBeStartedOver() {
        App app("neuron");
        app.type("bias", "7");
        app.clickButton("Start over");
        QCOMPARE(app.result("sum")->number(), 1);
    }

    void theFigureMovesOnlyOnceTheStudentCommits() {
        App app("neuron");
        app.type("bias", "7");
        app.clickButton("Next");
        app.clickButton("It doubles");
        QCOMPARE(app.result("sum")->number(), 6);
        app.clickButton("Find out");
        QCOMPARE(app.result("sum")->number(), 16);
        QCOMPARE(headline(app), "Not what happens");
        app.trigger("undo");
        app.trigger("undo");
        QCOMPARE(app.value("bias").number(), 7);
    }

    void aChoiceBringsItsButtonIntoView() {
        App app("codes", {}, {1024, 640});
        app.clickButton("Next");
        app.clickButton("Only Dad");
        const auto* commit =
            app.window.findChild<QWidget*>("prediction")->findChildren<QPushButton*>().last();
        QCOMPARE(commit->text(), "Find out");
        QTRY_COMPARE(commit->visibleRegion().boundingRect(), commit->rect());
    }

    void comingBackToTheGuideSetsItsStepUp() {
        App app("neuron");
        auto* modes = app.window.findChild<QTabBar*>("modes");
        QTest::mouseClick(modes, Qt::LeftButton, {}, modes->tabRect(1).center());
        app.type("bias", "7");
        QTest::mouseClick(modes, Qt::LeftButton, {}, modes->tabRect(0).center());
        QCOMPARE(app.value("bias").number(), 0);
        app.session.history().undo();
        QCOMPARE(app.value("bias").number(), 7);
    }

    void practiceHidesTheFigureUntilItIsAnswered() {
        App app("neuron");
        app.window.course().setMode(Course::Mode::Practice);
        QVERIFY(!app.canvas().isVisible());
        const Problem problem = app.window.course().problem();
        const double sum =
            problem.scene["w"].vector().dot(problem.scene["x"].vector()) + problem.scene["bias"].number();
        auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        QVERIFY(field != nullptr);
        QTest::keyClicks(field, "99\r");
        QVERIFY(!app.canvas().isVisible());
        field->selectAll();
        QTest::keyClicks(field, QString::number(sum) + '\r');
        QVERIFY(app.canvas().isVisible());
        QCOMPARE(app.result("sum")->number(), sum);
        QCOMPARE(headline(app), "✓ Right");
    }

    void practiceCanStartFromADeck() {
        App app("neuron");
        openTwoLessonDeck(app);
        auto* modes = app.window.findChild<QTabBar*>("modes");
        QVERIFY(!modes->isTabVisible(2));
        app.clickButton("Next");
        QVERIFY(modes->isTabVisible(2));
        QTest::mouseClick(modes, Qt::LeftButton, {}, modes->tabRect(2).center());
        QCOMPARE(headline(app), "Work it out");
    }

    void clearingProgressKeepsTheStepBesideItsFigure() {
        App app("neuron");
        app.clickButton("Next");
        app.clickButton("It falls");
        app.clickButton("Find out");
        app.window.course().clearProgress();
        const Guide& guide = app.window.course().guide();
        QVERIFY(!guide.isDone(1));
        QCOMPARE(app.window.course().place().shareDone, 0);
        QCOMPARE(app.state().values(), guide.step().revealed());
    }

private:
    QTemporaryDir m_folder;
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
