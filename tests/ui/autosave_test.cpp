#include "core/files/write_file.h"
#include "core/lessons/lessons.h"
#include "tests/ui/support.h"
#include "ui/course/autosave.h"

#include <QDir>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace hillock;
using namespace hillock::testing;

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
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

private:
    QTemporaryDir m_folder;
};

QTEST_MAIN(AutosaveTest)
#include "autosave_test.moc"
