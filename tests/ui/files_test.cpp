#include "core/files/read_file.h"
#include "core/files/write_file.h"
#include "core/lessons/lessons.h"
#include "tests/ui/support.h"

#include <QSettings>
#include <QTemporaryDir>

using namespace hillock;
using namespace hillock::testing;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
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

QTEST_MAIN(FilesTest)
#include "files_test.moc"
