#include "core/files/read_file.h"
#include "core/files/write_file.h"
#include "core/lessons/lessons.h"
#include "tests/ui/support.h"
#include "ui/course/autosave.h"
#include "ui/window/remember.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSignalSpy>
#include <QTabBar>
#include <QTemporaryDir>

using namespace hillock;
using namespace hillock::testing;

namespace {

QString headline(App& app) {
    for (const auto* label : app.window.findChildren<QLabel*>("headline"))
        if (label->isVisible())
            return label->text();
    return {};
}

/// Its second step is in a lesson that has practice, and its first is not.
void openTwoLessonDeck(App& app) {
    app.window.files().openText("```hillock\nformat = 1\n```\n"
                                "# One\n```scene\nlesson = 'noise'\n```\n"
                                "# Two\n```scene\nlesson = 'projection'\n```\n"
                                "```predict\nquestion = 'And then?'\nchoices = ['Less', 'More']\n"
                                "answer = 2\nreveal = { w = [4, 2] }\n```\n",
                                {});
}

} // namespace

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

    void theNextStartCarriesOn() {
        const QTemporaryDir folder;
        {
            App app("neuron");
            const Autosave autosave(app.window.course(), folder.path());
            app.clickButton("Next");
            app.clickButton("It falls");
            app.clickButton("Find out");
            app.type("sigma", "0.29");
            app.session.show(lessons().at(1));
            // A crash would leave what the timer wrote.
            QTRY_VERIFY(QFile::exists(folder.filePath("state.json")));
        }
        App app("neuron");
        Autosave autosave(app.window.course(), folder.path());
        autosave.resume();
        QCOMPARE(app.state().lesson().id, lessons().at(1).id);
        app.session.show(findLesson("neuron"));
        QCOMPARE(app.value("sigma").number(), 0.29);
        QCOMPARE(app.window.course().guide().choice(), 2);
        QVERIFY(app.window.course().guide().isDone(1));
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

    void theNextStartCarriesOnInADeck() {
        const QTemporaryDir folder;
        {
            App app("neuron");
            const Autosave autosave(app.window.course(), folder.path());
            openTwoLessonDeck(app);
            app.clickButton("Next");
            app.clickButton("Less");
            app.clickButton("Find out");
        }
        App app("neuron");
        Autosave autosave(app.window.course(), folder.path());
        autosave.resume();
        QCOMPARE(app.value("w"), Value(vec({4, 2})));
        QCOMPARE(headline(app), "Not what happens");
        QVERIFY(app.window.course().guide().isDone(0) && app.window.course().guide().isDone(1));
        app.window.course().clearProgress();
        QVERIFY(!app.window.course().guide().isDone(0));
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

    void openingTheSameDeckAgainKeepsItsProgress() {
        const QByteArray text = "```hillock\nformat = 1\n```\n# One\n# Two\n";
        for (const char* name : {"week1.hillock", "week2.hillock"})
            writeFile(m_folder.filePath(name), text);
        App app("neuron");
        QVERIFY(app.window.files().open(m_folder.filePath("week1.hillock")));
        app.clickButton("Next");
        QVERIFY(app.window.files().open(m_folder.filePath("week1.hillock")));
        QVERIFY(app.window.course().guide().isDone(0));
        QVERIFY(app.window.files().open(m_folder.filePath("week2.hillock")));
        QVERIFY(!app.window.course().guide().isDone(0));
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

    void aSolutionThatWasShownStaysShownAfterARestart() {
        const QTemporaryDir folder;
        {
            App app("neuron");
            const Autosave autosave(app.window.course(), folder.path());
            app.clickButton("Show me");
        }
        App app("neuron");
        Autosave(app.window.course(), folder.path()).resume();
        QCOMPARE(headline(app), "Here is one way");
    }

    void aFormatOneStateFileOpens() {
        const QTemporaryDir folder;
        QFile::copy(TEST_DATA "/state-format-1.json", folder.filePath("state.json"));
        App app("noise");
        Autosave autosave(app.window.course(), folder.path());
        autosave.resume();
        QCOMPARE(app.value("bias").number(), -2.5);
        QCOMPARE(app.window.course().places().at("neuron").problemsSolved, 3);
        QCOMPARE(app.window.course().document()->text, "# A draft\n```scene\nlesson = ");
    }

    void aDamagedStateFileIsSetAside() {
        const QTemporaryDir folder;
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc would misread it, and miss later tests.
        writeFile(folder.filePath("state.json"), "{\"format\": 1, \"les");
        App app("neuron");
        Autosave autosave(app.window.course(), folder.path());
        const QSignalSpy notices(&autosave, &Autosave::notice);
        autosave.resume();
        QCOMPARE(notices.size(), 1);
        QCOMPARE(QDir(folder.path()).entryList({"*.damaged"}).size(), 1);
    }

    void twoCopiesKeepSeparateRecords() {
        const QTemporaryDir folder;
        {
            App app("neuron");
            const Autosave first(app.window.course(), folder.path());
            const Autosave second(app.window.course(), folder.path());
        }
        QCOMPARE(QDir(folder.path()).entryList({"*.json"}).size(), 2);
    }

    void saveRewritesASceneButNeverAnotherLessons() {
        const QString path = m_folder.filePath("scene.hillock");
        const Lesson& neuron = findLesson("neuron");
        writeFile(path, writeScene(neuron, neuron.with({{"bias", 2}})).toUtf8());
        App app("noise");
        QVERIFY(app.window.files().open(path));
        QCOMPARE(app.value("bias").number(), 2);
        app.type("bias", "3");
        app.trigger("save");
        app.session.show(findLesson("noise"));
        NextDialog dialog;
        app.trigger("save");
        QCOMPARE(openDeck(path).steps.front().scene["bias"].number(), 3);
        QCOMPARE(Files::recent().first(), path);
    }

    void saveAsksBeforeReplacingNotesAddedToAScene() {
        const QString path = m_folder.filePath("annotated.hillock");
        App app("neuron");
        const QString scene = writeScene(app.state().lesson(), app.state().values());
        writeFile(path, scene.toUtf8());
        QVERIFY(app.window.files().open(path));
        writeFile(path, scene.toUtf8() + "My notes.");
        NextDialog dialog;
        QVERIFY(!app.window.files().save());
        QVERIFY(dialog.words.contains("Another program"));
        QVERIFY(readTextFile(path).endsWith("My notes."));
    }

    void saveKeepsAnAuthorsText() {
        const QString path = m_folder.filePath("deck.hillock");
        const QString text =
            "```hillock\nformat = 1\n```\n# Mine\n```scene\nlesson = \"neuron\" # why\n```\n";
        writeFile(path, text.toUtf8());
        App app("neuron");
        QVERIFY(app.window.files().open(path));
        app.type("bias", "3");
        app.trigger("save");
        QCOMPARE(readTextFile(path), text);
    }

    void aMalformedFileChangesNothing() {
        const QString path = m_folder.filePath("bad.hillock");
        writeFile(path, "```hillock\nformat = 1\n```\n# One\n```scene\nlesson = \"neuron\"\ngain = 2\n```\n");
        App app("neuron", {{"bias", 5}});
        NextDialog dialog;
        QVERIFY(!app.window.files().open(path));
        QVERIFY2(dialog.words.contains("line 7") && dialog.words.contains("gain"), qPrintable(dialog.words));
        QCOMPARE(app.value("bias").number(), 5);
    }

    void aMatrixPastedOnTheWindowFindsItsInput() {
        App app("network");
        QApplication::clipboard()->setText("1\t2\n3\t4\n");
        app.trigger("paste");
        QVERIFY(app.value("W") == Value(Matrix{{1, 2}, {3, 4}}));

        QApplication::clipboard()->setText("1\t2\n3\n");
        app.trigger("paste");
        QVERIFY(app.window.findChild<QLabel*>("mention")->text().contains("row 2", Qt::CaseInsensitive));
        QCOMPARE(app.value("W").matrix().size(), 4);
    }

    void aVectorPastedOnTheWindowAsksWhereToGo() {
        App app("projection");
        QApplication::clipboard()->setText("{-2, 1.5}");
        app.trigger("paste");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(app.value(app.state().lesson().fields.front().key) == Value(Vector{{-2, 1.5}}));
    }

    void aCopiedSceneCanBePasted() {
        App app("neuron", {{"bias", 5}});
        app.trigger("copy scene");
        app.trigger("reset");
        app.trigger("paste");
        QTRY_COMPARE(app.value("bias").number(), 5);
    }

private:
    QTemporaryDir m_folder;
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
