#include "app/commands.h"

#include "core/bad_input.h"
#include "core/files/write_file.h"
#include "core/lesson/report.h"
#include "core/lessons/lessons.h"
#include "ui/export/export_file.h"
#include "ui/lessons/views.h"
#include "ui/window/main_window.h"
#include "ui/window/remember.h"

#include <QApplication>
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

void open(Session& session, const Request& request) {
    session.show(request.lesson);
    session.current().replace(request.values, {});
    session.history().clear();
}

void writeScreenshot(const Options& options, const Request& request) {
    Session session;
    open(session, request);
    MainWindow window(session);
    window.setFixedSize(options.size.value_or(QSize(1440, 900)));
    window.show();
    session.current().runner().waitUntilDone();
    window.page().canvas().figure();
    QApplication::processEvents();
    writePng(options.screenshotPath, window.grab().toImage());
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
    if (!options.screenshotPath.isEmpty())
        writeScreenshot(options, request);
}

int runWindow(const Options& options, const Request& request) {
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    setTheme({desktopIsDark});
    QApplication::setWindowIcon(QIcon(":/icons/hillock.svg"));
    Session session;
    open(session, request);
    MainWindow window(session);
    rememberWindow(window);
    if (options.dark)
        setTheme({*options.dark});
    if (options.size)
        window.resize(*options.size);
    window.show();
    return QApplication::exec();
}

} // namespace hillock
