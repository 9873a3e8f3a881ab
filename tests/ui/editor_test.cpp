#include "core/files/read_file.h"
#include "core/files/write_file.h"
#include "core/lessons/lessons.h"
#include "tests/ui/support.h"
#include "ui/course/autosave.h"
#include "ui/editor/deck_menu.h"
#include "ui/editor/deck_text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextBlock>

using namespace hillock;
using namespace hillock::testing;

namespace {

constexpr const char* header = "```hillock\nformat = 1\n```\n";

QString twoSteps() {
    return header + QString("# One\nWords.\n```scene\nlesson = 'neuron'\nbias = 2\n```\n"
                            "# Two\n```scene\nbias = 3\n```\n");
}

std::function<void(QWidget&)> pressing(const QString& label) {
    return [label](QWidget& dialog) {
        for (auto* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == label) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QTest::keyClick(&dialog, Qt::Key_Escape);
    };
}

class Author : public App {
public:
    Author() : App("neuron", {}, {1024, 768}) {}
    explicit Author(const QString& text) : Author() {
        writeFile(path, text.toUtf8());
        window.files().open(path);
        trigger("edit deck");
    }

    DeckText& editor() {
        return static_cast<DeckText&>(*window.findChild<QWidget*>("editor")->findChild<QPlainTextEdit*>());
    }
    Guide& guide() { return window.course().guide(); }
    const Document& document() { return window.course().document().value(); }
    QString label(const char* name) { return window.findChild<QLabel*>(name)->text(); }
    void write(const QString& keys) { QTest::keyClicks(&editor(), keys); }
    void backFromDialog() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    QTemporaryDir folder;
    QString path = folder.filePath("deck.hillock");
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
    }

    void aDeckIsWrittenWithButtonsAndTitles() {
        Author app;
        app.trigger("new deck");
        app.write("Sums");
        QVERIFY(app.canvas().height() > 380);
        app.clickButton("Insert prediction");
        QVERIFY(app.label("editor message").startsWith("First change the figure"));
        app.type("bias", "2");
        app.clickButton("Insert prediction");
        app.write(R"(What's $\theta$?)");
        app.type("bias", "5");
        app.clickButton("Insert challenge");
        app.session.show(findLesson("projection"));
        app.trigger("add step");
        app.write("Shadows");

        QTRY_COMPARE(app.guide().step().title, "Shadows");
        const Deck& deck = app.guide().deck();
        QCOMPARE(checkDeck(deck, {}), QStringList());
        QCOMPARE(deck.steps.front().title, "Sums");
        QVERIFY(deck.steps.front().prediction->question.plain().contains(R"(\theta)"));
        QCOMPARE(deck.steps.front().revealed()["bias"].number(), 2);
        QCOMPARE(deck.steps.front().solved()["bias"].number(), 5);
        QVERIFY(app.document().text.endsWith("# Shadows\n\n```scene\nlesson = \"projection\"\n```\n"));
    }

    void eachButtonIsOneUndoStep() {
        Author app(twoSteps());
        app.type("bias", "7");
        for (const char* button : {"Add step", "Update scene", "Insert prediction", "Insert challenge"}) {
            app.clickButton(button);
            QVERIFY(app.document().isModified());
            app.trigger("undo");
            QCOMPARE(app.document().text, twoSteps());
            QCOMPARE(app.value("bias").number(), 7);
        }
    }

    void thePreviewFollowsTheCursorAndLeavesTheFigure() {
        Author app(twoSteps());
        app.type("bias", "7");
        QTest::keyClick(&app.editor(), Qt::Key_End, Qt::ControlModifier);
        QTRY_COMPARE(app.guide().index(), 1);
        QCOMPARE(app.value("bias").number(), 7);
        app.clickButton("Show scene");
        QCOMPARE(app.value("bias").number(), 3);
        app.clickButton("Back");
        QCOMPARE(app.editor().textCursor().block().text(), "# One");
    }

    void aFaultIsMarkedAndTheLastGoodDeckStays() {
        Author app(twoSteps());
        app.editor().goToLine(8);
        app.write("z");
        QTRY_VERIFY(app.label("editor headline").endsWith("Line 8"));
        QVERIFY(app.label("editor message").contains("zbias"));
        QCOMPARE(app.editor().extraSelections().first().cursor.blockNumber(), 7);
        QCOMPARE(app.guide().count(), 2);
        QTest::keyClick(&app.editor(), Qt::Key_Backspace);
        QTRY_VERIFY(app.editor().extraSelections().isEmpty());
    }

    void faultyTexIsMarkedOnItsLine_data() {
        QTest::addColumn<QString>("faulty");
        QTest::addColumn<int>("line");
        QTest::newRow("prose") << "Fine $x^2$.\nNot $x^2^3$." << 15;
        QTest::newRow("display") << "\n$$\nx^2^3\n+ 1\n$$" << 15;
        QTest::newRow("table") << "| a |\n|---|\n| $x^2^3$ |" << 16;
        QTest::newRow("choice")
            << "```predict\nquestion = 'So?'\nchoices = ['$x$', '$x^2^3$']\nanswer = 1\n```" << 16;
    }
    void faultyTexIsMarkedOnItsLine() {
        QFETCH(QString, faulty);
        QFETCH(int, line);
        Author app(twoSteps() + faulty + '\n');
        app.editor().goToLine(line);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("editor headline").endsWith(QString("Line %1").arg(line)), 60000);
        QVERIFY(app.label("editor message").contains("Double exponent"));
        QCOMPARE(app.editor().extraSelections().first().cursor.blockNumber(), line - 1);
        QVERIFY(app.editor().find("^3"));
        app.write("y");
        QTRY_VERIFY(app.editor().extraSelections().isEmpty());
    }

    void updatingASceneKeepsProseAndComments() {
        const Lesson& neuron = findLesson("neuron");
        const QString text =
            header + QString("# A\n*Mine*  \n~~~scene\n# it's [\nlesson='neuron'\n  bias = '1/2' # half\n"
                             "x = [1, # first\n 2, 3]\nw = [1, 1, 1]\n~~~\nAfter.");
        Values values = readDeck(text, {}).steps.front().scene;
        values["x"] = Vector(Eigen::Vector3d(4, 5, 6));
        QCOMPARE(updateScene(text, 1, neuron, values).text,
                 QString(text).replace("[1, # first\n 2, 3]", "[4, 5, 6] # first") + '\n');
        const Lesson& noise = findLesson("noise");
        QVERIFY(updateScene(text, 1, noise, noise.defaults)
                    .text.endsWith(
                        "*Mine*  \n~~~scene\n# it's [\nlesson = \"noise\"\n# half\n# first\n~~~\nAfter.\n"));
    }

    void laterStepsKeepTheirScenes() {
        const Lesson& noise = findLesson("noise");
        for (const QString& text : {twoSteps(), twoSteps().chopped(22)}) {
            const Step last = readDeck(text, {}).steps.back();
            for (const auto operation : {addStep, updateScene}) {
                const Step after = readDeck(operation(text, 4, noise, noise.defaults).text, {}).steps.back();
                QVERIFY(after.title == "Two" && after.lesson == last.lesson && after.scene == last.scene);
            }
        }
    }

    void presetsMakeSoundStepsAndChallenges() {
        for (const Lesson& lesson : lessons()) {
            const QString text = newDeck(lesson, lesson.defaults).text;
            for (const Preset& preset : lesson.presets) {
                const Values values = lesson.with(preset.changes);
                QVERIFY(readDeck(addStep(text, 1, lesson, values).text, {}).steps.back().scene == values);
                if (values == lesson.defaults || lesson.isHeavy(values))
                    continue;
                const Deck deck = readDeck(insertChallenge(text, 1, lesson, values).text, {});
                QCOMPARE(checkDeck(deck, preset.name), QStringList());
            }
        }
    }

    void aSuggestedGoalNamesOneRoundNumber() {
        const Lesson& neuron = findLesson("neuron");
        QVERIFY(insertChallenge(twoSteps(), 4, neuron, neuron.with({{"bias", -3.52}}))
                    .text.contains("goal = \"abs(sum + 2.5) < 0.5\""));
        const Lesson& basis = findLesson("basis");
        QVERIFY(insertChallenge(newDeck(basis, basis.defaults).text, 1, basis, basis.with({{"skew", 40}}))
                    .text.contains("goal = \"abs(error - "));
    }

    void aPhotoIsFoldedAndComesBackWhole() {
        const Lesson& images = findLesson("images");
        const QString key = std::ranges::find(images.fields, Kind::Picture, &Field::kind)->key;
        const Picture photo(Matrix(Matrix::Random(128, 128).cwiseAbs()));
        const QString text = newDeck(images, images.with({{key, photo}})).text + "No\u00a0break.\n";
        Author app(QString(text).replace('\n', "\r\n"));
        QVERIFY(app.editor().document()->characterCount() < 200);
        app.editor().selectAll();
        app.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), text);
        app.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.editor().document()->characterCount() < 200);
        app.write("End");
        app.trigger("save");
        QCOMPARE(readTextFile(app.path), QString(text + "End").replace('\n', "\r\n"));
    }

    void aFileThatIsReplacedReloadsEachTime() {
        Author app(twoSteps());
        for (const int bias : {4, 5}) {
            writeFile(app.path, twoSteps().replace("= 2", QString("= %1").arg(bias)).toUtf8());
            QTRY_COMPARE(app.value("bias").number(), bias);
            QCOMPARE(app.editor().text(), readTextFile(app.path));
            QVERIFY(!app.document().isModified());
        }
        QFile::remove(app.path);
        QTRY_VERIFY(app.document().isModified());
        QVERIFY(app.label("notice").contains("no such file"));
        writeFile(app.path, twoSteps().toUtf8());
        QTRY_COMPARE(app.document().text, twoSteps());
    }

    void aClashAsksAndSoDoesSavingOverIt() {
        Author app(twoSteps());
        app.write("# Mine\r");
        const QString mine = app.document().text;
        const QString theirs = twoSteps() + "Theirs\n";
        NextDialog clash;
        writeFile(app.path, theirs.toUtf8());
        QTRY_VERIFY(clash.words.contains("unsaved changes"));
        QCOMPARE(app.document().text, mine);
        const NextDialog cancelled;
        app.clickButton("Save");
        QCOMPARE(readTextFile(app.path), theirs);
        const NextDialog agreed(pressing("Replace"));
        app.clickButton("Save");
        QCOMPARE(readTextFile(app.path), mine);

        app.write("More");
        const NextDialog loaded(pressing("Load the File"));
        writeFile(app.path, theirs.toUtf8());
        QTRY_COMPARE(app.editor().text(), theirs);
    }

    void aNewDeckNeverTakesTheEarlierFile() {
        Author app(twoSteps());
        app.write("x");
        const NextDialog cancelled;
        app.trigger("new deck");
        QVERIFY(app.document().text.contains("x# One"));
        app.backFromDialog();
        const NextDialog discarded(pressing("Discard"));
        app.trigger("new deck");
        const NextDialog saveAs;
        app.clickButton("Save");
        QVERIFY(saveAs.words.contains("name"));
        QVERIFY(app.document().path.isEmpty());
        QCOMPARE(readTextFile(app.path), twoSteps());
    }

    void aGuideIsCopiedAsItWasWritten() {
        Author app;
        app.trigger("edit deck");
        QCOMPARE(app.editor().text(), readTextFile(guidePath(findLesson("neuron"))));
        app.trigger("close");
        QVERIFY(!app.editor().isVisible());
    }

    void unsavedChangesAreOfferedBack() {
        Author before(twoSteps());
        before.write("# Mine\r");
        {
            const Autosave record(before.window.course(), before.folder.path());
        }
        for (const bool restored : {true, false}) {
            Author app;
            Autosave autosave(app.window.course(), before.folder.path());
            autosave.resume();
            const NextDialog offer(pressing(restored ? "Restore Them" : "Discard Them"));
            QCOMPARE(offerUnsavedChanges(app.window), restored);
            QCOMPARE(app.document().text, restored ? before.document().text : twoSteps());
            QCOMPARE(app.editor().isVisible(), restored);
        }
        before.window.course().closeDocument();
        writeFile(before.path, (twoSteps() + "# Added since\n").toUtf8());
        Author app;
        Autosave autosave(app.window.course(), before.folder.path());
        autosave.resume();
        QTRY_COMPARE(app.guide().count(), 3);
    }

    void theLectureIsSoundAndSaysWhatItsFiguresDo() {
        Author app;
        app.window.findChild<QAction*>("lecture")->trigger();
        QVERIFY(app.document().path.isEmpty());
        const Deck& deck = app.guide().deck();
        QCOMPARE(checkDeck(deck, "lecture"), QStringList());
        for (const Lesson& lesson : lessons())
            QVERIFY2(std::ranges::contains(deck.steps, &lesson, &Step::lesson), qPrintable(lesson.id));
        int minutes = 0;
        for (const auto& timing : QRegularExpression(R"(# (\d) min)").globalMatch(app.document().text))
            minutes += timing.captured(1).toInt();
        QCOMPARE(minutes, 50);

        struct Claim {
            const char* title;
            const char* atFirst;
            const char* onceRevealed = nullptr;
        };
        for (const Claim& claim : std::initializer_list<Claim>{
                 {"Twice the input", "sum == 6 && abs(output - 0.998) < 0.0005",
                  "sum == 16 && output > 0.9995"},
                 {"Logic from a threshold", "gate_and && gate_correct == 4"},
                 {"Counting spikes", "rate == 50 && abs(true_mean - 5) < 1e-9"},
                 {"More spikes, more noise?", "sd == 2", "sd == 10"},
                 {"When a Gaussian will do", "abs(gaussian_negative - 0.08) < 0.005"},
                 {"What a layer cannot see", "rank == 3 && nullity == 1"},
                 {"Twice the weights", "dot == 2 && abs(z_1 - 1.6) < 1e-9",
                  "dot == 4 && abs(z_1 - 1.6) < 1e-9"},
                 {"A neuron as a template", "dots_1 == 44 && dots_3 == 30 && best_dot == 1",
                  "dots_3 == 60 && best_dot == 3 && abs(cosines_3 - 0.6) + abs(cosines_1 - 0.97) < 0.005"},
                 {"Losing neurons", "code_walsh && lesion_count == 0",
                  "lesion_count == 3 && recognisable == 8"},
                 {"Taking a pattern apart", "orthonormal && error < 1e-9"},
                 {"When the transpose fails", "complete && error > 5"},
                 {"A picture is a vector", "size == 128 && keep == 500 && abs(energy_kept - 0.11) < 0.005",
                  "abs(energy_kept - 0.94) < 0.005"},
                 {"Noise does not compress", "keep == 500 && abs(energy_kept - 0.19) < 0.005"},
                 {"A real eye", "abs(response_13 - response_24) < 1e-9",
                  "response_13 > response_18 && response_18 > response_24"},
                 {"Half the synapses", "abs(match_1 - 0.99) < 0.005",
                  "cut == 2048 && abs(match_1 - 0.96) < 0.005"},
                 {"Where the curve comes from", "ceiling == 100"}}) {
            const auto step = std::ranges::find(deck.steps, QString(claim.title), &Step::title);
            QVERIFY2(step != deck.steps.end(), claim.title);
            const auto holds = [&](const char* goal, const Values& values) {
                return Goal(*step->lesson, goal).isMet(step->lesson->compute(values, ignoreProgress));
            };
            QVERIFY2(holds(claim.atFirst, step->scene), claim.title);
            QVERIFY2(!step->prediction || holds(claim.onceRevealed, step->revealed()), claim.title);
        }
    }

private:
    QTemporaryDir m_settings;
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
