#include "app/commands.h"

#include "app/window.h"
#include "core/bad_input.h"
#include "core/files/write_file.h"
#include "core/lesson/report.h"
#include "core/lessons/lessons.h"
#include "ui/export/export_file.h"
#include "ui/handout/handout.h"
#include "ui/lessons/views.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace hillock {
namespace {

void print(const QJsonDocument& json) {
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) ||
        out.write(json.toJson(QJsonDocument::Compact) + '\n') < 0 || !out.flush())
        throw WriteFailed(Tr::tr("standard output"), out.errorString());
}

void printLessons() {
    QJsonArray all;
    for (const Lesson& lesson : lessons())
        all << describe(lesson);
    print(QJsonDocument(all));
}

void check(const Deck& deck, const QString& path) {
    if (const QStringList faults = checkDeck(deck, path); !faults.isEmpty())
        throw BadInput(faults.join('\n'));
    const auto challenges =
        std::ranges::count_if(deck.steps, [](const Step& step) { return step.challenge.has_value(); });
    QTextStream(stderr) << Tr::tr("%1 is sound. Steps: %2. Challenges: %3.\n")
                               .arg(path, QString::number(deck.steps.size()), QString::number(challenges));
}

} // namespace

void runCommands(const Options& options, const Request& request) {
    if (options.list)
        printLessons();
    if (options.check)
        check(*request.deck, request.deckPath);
    if (!options.savePath.isEmpty())
        writeFile(options.savePath, writeScene(request.lesson, request.values).toUtf8());
    if (options.paintsToFile())
        setTheme({options.dark.value_or(false)});
    if (options.print || !options.exportPath.isEmpty()) {
        const Outcome outcome = request.lesson.compute(request.values, ignoreProgress);
        if (options.print)
            print(QJsonDocument(report(request.lesson, outcome, options.only)));
        const auto draw = [&](Figure& figure) { viewOf(request.lesson).draw(figure, outcome); };
        if (!options.exportPath.isEmpty())
            exportFormatOf(options.exportPath)
                .write(options.exportPath,
                       {request.lesson, outcome, draw, options.size.value_or(usualExportSize), theme()});
    }
    if (!options.handoutPath.isEmpty())
        writeHandout(options.handoutPath, *request.deck, localPaper(), ignoreProgress);
    if (!options.screenshotPath.isEmpty())
        writeScreenshot(options, request);
}

} // namespace hillock
