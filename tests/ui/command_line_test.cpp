#include <QFile>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

struct Run {
    int code = 0;
    QJsonDocument json;
    QString output;
    QString errors;
};

/// Runs the real program, with no display.
Run hillock(const QStringList& arguments, const QString& locale = "C.UTF-8") {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", locale);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(HILLOCK_PROGRAM, arguments);
    process.waitForFinished(60000);
    const QByteArray output = process.readAllStandardOutput();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QJsonDocument::fromJson(output), output, process.readAllStandardError()};
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void listsLessons() {
        const QJsonValue neuron = hillock({"--list"}).json[0];
        QCOMPARE(neuron["id"], "neuron");
        QCOMPARE(neuron["inputs"][1]["key"], "w");
        QCOMPARE(neuron["inputs"][1]["default"], QJsonArray({2, 1, -2, 3}));
        QVERIFY(neuron["results"].toArray().contains("sample_sd"));
    }

    void settingsAreCheckedTogether() {
        const Run run = hillock({"--set", "w=[1,2]", "--set", "x=[3,4]", "--print"});
        QCOMPARE(run.json["results"]["sum"], 11);
        QCOMPARE(run.json["inputs"]["x"], QJsonArray({3, 4}));
    }

    void onlyNarrowsAndUndefinedHasAReason() {
        const Run run = hillock({"--set", "trials=1", "--print", "--only", "sum,sample_sd"});
        QCOMPARE(run.json["results"], QJsonObject({{"sum", 1}, {"sample_sd", QJsonValue()}}));
        QVERIFY(run.json["undefined"]["sample_sd"].toString().contains("two draws"));
        QVERIFY(!run.json.object().contains("inputs"));
    }

    void aSettingCanComeFromAFile() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("week 2.csv"));
        const auto runWith = [&](const QByteArray& bytes) {
            if (file.open(QIODevice::WriteOnly))
                file.write(bytes);
            file.close();
            return hillock({"--set", "x=@" + file.fileName(), "--print"});
        };
        QCOMPARE(runWith("rate\r\n1,5\r\n2\r\n3\r\n4\r\n").json["inputs"]["x"], QJsonArray({1.5, 2, 3, 4}));
        const Run refused = runWith("1\n2\nthree\n4\n");
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.errors.contains("week 2.csv: x: “three” in row 3, column 1"));
    }

    void aGermanLocaleKeepsDecimalsWhole() {
        QCOMPARE(hillock({"--set", "bias=0.098", "--print"}, "de_DE.UTF-8").json["inputs"]["bias"], 0.098);
    }

    void badInputExitsWithItsCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("words");
        QTest::newRow("range") << QStringList{"--set", "steepness=0"}
                               << "steepness: 0 is not allowed. Use a number from 0.1 to 100";
        QTest::newRow("key") << QStringList{"--set", "gain=2"} << "steepness";
        QTest::newRow("no value") << QStringList{"--set", "bias"} << "KEY=VALUE";
        QTest::newRow("lengths") << QStringList{"--set", "x=[1,2]"} << "x has 2 entries";
        QTest::newRow("lesson") << QStringList{"--lesson", "brain"} << "neuron";
        QTest::newRow("result") << QStringList{"--only", "total"} << "sample_mean";
        QTest::newRow("size") << QStringList{"--size", "99999x5"} << "8192x8192";
        QTest::newRow("suffix") << QStringList{"--export", "figure.doc"} << ".png";
        QTest::newRow("option") << QStringList{"--colour"} << "colour";
    }
    void badInputExitsWithItsCause() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, words);
        const Run run = hillock(arguments << "--print");
        QCOMPARE(run.code, 2);
        QVERIFY2(run.errors.contains(words), qPrintable(run.errors));
        QCOMPARE(run.output, "");
    }

    void picturesHaveTheSizeAskedFor() {
        const QTemporaryDir folder;
        const QString figure = folder.filePath("figure.png");
        const QString window = folder.filePath("window.png");
        QCOMPARE(
            hillock({"--export", figure, "--screenshot", window, "--size", "1024x768", "--theme", "dark"})
                .code,
            0);
        QCOMPARE(QImage(figure).size(), QSize(1024, 768));
        QCOMPARE(QImage(figure).pixelColor(0, 0), QColor(0x10141a));
        QCOMPARE(QImage(window).size(), QSize(1024, 768));
    }

    void aStepOfAFileIsWhereSettingsStart() {
        const QString deck = TEST_DATA "/format-1.hillock";
        QCOMPARE(hillock({deck, "--step", "2", "--set", "bias=1", "--print"}).json["results"]["sum"], 4.4);
        QVERIFY(hillock({deck, "--step", "4", "--print"}).errors.contains("1 to 3"));
        QCOMPARE(hillock({deck, "--check"}).code, 0);
    }

    void aSavedSceneOpensTheSame() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("mine.hillock");
        const Run saved = hillock({"--set", "bias=0.098", "--save", file, "--print"}, "de_DE.UTF-8");
        QCOMPARE(saved.code, 0);
        QCOMPARE(hillock({file, "--print"}, "de_DE.UTF-8").output, saved.output);
    }

    void theOneStepOfASceneIsNotTheGuides() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("mine.hillock");
        QCOMPARE(hillock({"--set", "bias=2", "--save", file}).code, 0);
        QCOMPARE(hillock({file, "--screenshot", folder.filePath("plain.png")}).code, 0);
        QCOMPARE(hillock({file, "--step", "1", "--screenshot", folder.filePath("step.png")}).code, 0);
        QCOMPARE(QImage(folder.filePath("step.png")), QImage(folder.filePath("plain.png")));
    }

    void aFaultyChallengeFailsTheCheck() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("faulty.hillock"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("```hillock\nformat = 1\n```\n# One\n"
                   "```challenge\ntask = 'Raise it'\ngoal = 'sum > 9'\nsolution = {bias = 1}\n```");
        file.close();
        const Run run = hillock({file.fileName(), "--check"});
        QCOMPARE(run.code, 2);
        QVERIFY2(run.errors.contains("faulty.hillock, line 5: The solution"), qPrintable(run.errors));
    }

    void aFailedWriteExitsWithOne() {
        const QTemporaryDir folder;
        const Run run = hillock({"--export", folder.filePath("missing/figure.png")});
        QCOMPARE(run.code, 1);
        QVERIFY(run.errors.contains("figure.png"));
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(hillock({"--help"}).output.contains("--screenshot"));
        QVERIFY(hillock({"--version"}).output.startsWith("hillock 0."));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
