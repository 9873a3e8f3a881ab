#include "core/lessons/lessons.h"
#include "core/math/random.h"
#include "core/text/write_numbers.h"
#include "tests/bench/survey.h"
#include "tests/bench/timing.h"
#include "tests/ui/support.h"
#include "ui/export/export_file.h"
#include "ui/photo/picture_control.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace hillock::bench {
namespace {

void reportCourse(testing::App& app) {
    for (const char* name : {"first visit to a tab", "return to a tab"}) {
        std::vector<double> visits;
        for (const Lesson& lesson : lessons())
            visits.push_back(timeUntilShown([&] { app.session.show(lesson); }));
        report(name, visits);
    }
    std::vector<double> steps;
    std::vector<double> undos;
    for (const Lesson& lesson : lessons()) {
        app.session.show(lesson);
        Guide& guide = app.window.course().guide();
        for (int i = 1; i < guide.count(); ++i)
            steps.push_back(timeUntilShown([&] { guide.goTo(i); }));
        while (app.session.history().canUndo())
            undos.push_back(timeUntilShown([&] { app.trigger("undo"); }));
    }
    report("next step", steps);
    report("undo", undos);
}

void reportLargeInputs(testing::App& app, const QTemporaryDir& folder) {
    Random random(1);
    app.session.show(findLesson("network"));
    const auto gaussian = [&] { return random.gaussian(); };
    QApplication::clipboard()->setText(
        writeMatrix(Matrix::NullaryExpr(limits::entries, limits::entries, gaussian), Dialect::Spreadsheet));
    report("paste a 256×256 matrix", {timeUntilShown([&] {
               app.trigger("paste");
               app.figure();
           })});
    if (app.value("W").matrix().rows() != limits::entries)
        throw std::runtime_error("the matrix was not pasted");

    app.session.show(findLesson("images"));
    const QString photo = folder.filePath("photo.jpg");
    app.window.grab().scaled(8000, 6000).save(photo);
    QSignalSpy loaded(&app.state(), &LessonState::valuesChanged);
    report("load a 48-megapixel photo", {timeUntilShown([&] {
               app.window.page().findChild<PictureControl*>()->open(photo);
               if (!loaded.wait())
                   throw std::runtime_error("the photo was not loaded");
               app.figure();
           })});

    QString deck = "```hillock\nformat = 1\n```\n";
    for (int i = 0; i < 1000; ++i)
        deck += QString("# Step %1\nNow $b = %1$.\n```scene\nlesson = 'neuron'\nbias = %1\n```\n").arg(i);
    report("open a deck of 1,000 steps", {timeUntilShown([&] { app.window.files().openText(deck, {}); })});
}

/// Once for each lesson, from the start of the program to its end.
void reportCommand(const QString& name, const QStringList& arguments) {
    std::vector<double> milliseconds;
    for (const Lesson& lesson : lessons())
        milliseconds.push_back(timeUntilShown([&] {
            QProcess program;
            program.start(HILLOCK_PROGRAM, QStringList{"--lesson", lesson.id} + arguments);
            if (!program.waitForFinished() || program.exitCode() != 0)
                throw std::runtime_error(program.readAllStandardError().toStdString());
        }));
    report(name, milliseconds);
}

} // namespace

void reportActions() {
    const QTemporaryDir folder;
    testing::App app(lessons().back().id);
    fillDisplay(app.window);
    reportCourse(app);
    reportLargeInputs(app, folder);
    reportCommand("--print", {"--print"});
    for (const ExportFormat& format : exportFormats())
        reportCommand("--export " + format.suffix, {"--export", folder.filePath("figure" + format.suffix)});
    reportCommand("--handout", {"--handout", folder.filePath("handout.pdf")});
}

} // namespace hillock::bench
