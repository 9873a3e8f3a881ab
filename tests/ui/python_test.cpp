#include "core/files/write_file.h"
#include "core/formula/functions.h"
#include "core/lesson/report.h"
#include "core/lessons/lessons.h"
#include "tests/extremes.h"
#include "ui/export/python_program.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// HILLOCK_THOROUGH=1 also runs the heavy scenes, and draws every plot. It takes minutes.
bool isThorough() {
    return qEnvironmentVariableIsSet("HILLOCK_THOROUGH");
}

/// Awkward cases that the limits of one input do not reach.
std::vector<Edit> awkwardEdits(const QString& id) {
    const Picture photo(mat({{0, 0.2, 0.9}, {1, 0.5, 0.1}, {0.3, 0.35, 0.7}}));
    const Matrix dependent = mat({{0.1, 0.2, 0.3}, {0.4, 0.5, 0.6}, {0.7, 0.8, 0.9}});
    QMap<QString, std::vector<Edit>> edits{
        {"neuron",
         {{{"x", vec({1, 1, 1})}, {"w", vec({0.3, -0.1, -0.2})}, {"nonlinearity", "step"}},
          {{"bias", -9}, {"noise_at", "sum"}, {"noise_kind", "poisson"}},
          {{"bias", -9},
           {"noise_at", "input"},
           {"nonlinearity", "linear"},
           {"rectify", true},
           {"sigma", 0}}}},
        {"sampling", {{{"source", "gaussian"}, {"sd", 0}}, {{"source", "spikes"}, {"rate", 0}}}},
        {"network", {{{"W", dependent}, {"x", vec({1, -2, 1})}, {"nonlinearity", "step"}}}},
        {"similarity", {{{"a", vec({0.1, 0.2, 0.3})}, {"b", vec({-0.3, -0.6, -0.9})}}}},
        {"codes",
         {{{"names", QStringList{"\"]; raise SystemExit #", "$\\oops{$", "Zoë \\"}}},
          {{"code", "grandmother"}, {"lesions", vec({2, 5})}},
          {{"size", 32}, {"order", "sequency"}, {"lesions", vec({1, 2, 3, 9})}}}},
        {"basis",
         {{{"g", vec({1, 0, 2})}, {"basis", "custom"}, {"vectors", dependent}, {"analysis", "inverse"}},
          {{"g", vec({1, 2})}, {"drop", vec({1, 2})}, {"analysis", "inverse"}},
          {{"g", vec({3, 1, 4, 1, 5})}, {"basis", "fourier"}, {"normalise", false}}}},
        {"images", {{{"image", photo}, {"size", 8}, {"basis", "haar"}, {"keep", 1}}}},
        {"inhibition", {{{"image", photo}, {"size", 8}, {"field", "oriented"}, {"field_width", 16}}}},
        {"state-space",
         {{{"y1", "-t^2 + 2^-t^2*3 - -1"}, {"y2", "Cos[2 pi t]/2e^t"}, {"y3", "round(2.5) + 1e-7t^2^0.5"}},
          {{"y1", "1/0"}, {"y2", "(-8)^(1/3)"}, {"y3", "9^9^9"}},
          {{"y1", "sqrt(1 - t)"}, {"y2", "1/t"}, {"t", 0}}}},
    };
    QStringList calls;
    for (const QString& name : formula::functionsOfOne().keys())
        calls << name + "(t/7)";
    for (const QString& name : formula::functionsOfMany().keys())
        calls << name + "(t, (2), -1)";
    edits["state-space"].push_back({{"y1", calls.join('+')}, {"t", 4}});
    return edits.value(id);
}

} // namespace

class PythonTest : public QObject {
    Q_OBJECT

private slots:
    void programsAgreeWithCore() {
        const QTemporaryDir folder;
        int count = 0;
        for (const Lesson& lesson : lessons()) {
            std::vector<Scene> scenes = scenesOf(lesson);
            std::erase_if(scenes, [&](const Scene& scene) {
                return !isThorough() && scene.name.contains('=') && lesson.isHeavy(scene.values);
            });
            for (int i = 0; const Edit& edit : awkwardEdits(lesson.id))
                scenes.push_back({QString("awkward %1").arg(++i), lesson.edited(lesson.defaults, edit)});

            QSet<QByteArray> written; // Inputs that only steer the view give the same program.
            for (const Scene& scene : scenes) {
                const QByteArray program = pythonProgram(lesson, scene.values);
                if (written.contains(program))
                    continue;
                written << program;
                QJsonObject expected = report(lesson, lesson.compute(scene.values, ignoreProgress), {});
                expected["scene"] = scene.name;
                const QString stem = folder.filePath(QString::number(1000 + count++));
                writeFile(stem + ".py", program);
                writeFile(stem + ".json", QJsonDocument(expected).toJson(QJsonDocument::Compact));
            }
        }
        qputenv("MPLBACKEND", "Agg");
        qputenv("OPENBLAS_NUM_THREADS", "1");
        QCOMPARE(QProcess::execute(PYTHON, {RUN_EXPORTS, folder.path()}), 0);
    }

    void inputsStandAtTheTopAsLiterals() {
        const Lesson& lesson = findLesson("network");
        const QByteArray program =
            pythonProgram(lesson, lesson.with({{"W", mat({{1, -0.5}, {1e-7, 1e6}})}, {"x", vec({2, 3})}}));
        QVERIFY(program.contains("W = np.array([[1, -0.5],\n"
                                 "              [1e-7, 1000000]], dtype=float)  # a row"));
        QVERIFY(program.contains("\nx = np.array([2, 3], dtype=float)\nbias = 0.0\n"));
        QVERIFY(!program.contains("\nview = "));
    }
};

QTEST_MAIN(PythonTest)
#include "python_test.moc"
