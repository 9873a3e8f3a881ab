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
#include <QTextStream>

namespace hillock {
namespace {

/// A matrix goes out row by row, since the text of a large picture would take more memory than all else.
bool writeJson(QFile& out, const QJsonValue& json) {
    bool written = true;
    const auto write = [&](const QByteArray& text) { written = written && out.write(text) >= 0; };
    const char* separator = "";
    if (json.isObject()) {
        const QJsonObject members = json.toObject();
        write("{");
        for (const QString& key : members.keys()) {
            write(std::exchange(separator, ",") + compactJson(key) + ':');
            written = written && writeJson(out, members[key]);
        }
        write("}");
    } else if (json[0].isArray()) {
        const QJsonArray rows = json.toArray();
        write("[");
        for (const auto& row : rows)
            write(std::exchange(separator, ",") + compactJson(row));
        write("]");
    } else {
        write(compactJson(json));
    }
    return written;
}

void print(const QJsonValue& json) {
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) || !writeJson(out, json) || !out.putChar('\n') ||
        !out.flush())
        throw WriteFailed(Tr::tr("standard output"), out.errorString());
}

void printLessons() {
    QJsonArray all;
    for (const Lesson& lesson : lessons())
        all << describe(lesson);
    print(all);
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
            print(report(request.lesson, outcome, options.only));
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
