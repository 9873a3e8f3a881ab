#include "app/options.h"

#include "core/bad_input.h"
#include "core/text/format.h"
#include "core/tr.h"
#include "ui/export/export_file.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace hillock {
namespace {

QSize readSize(const QString& text) {
    const auto match = QRegularExpression("^(\\d+)[xX×](\\d+)$").match(text.trimmed());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.expandedTo(smallestPicture).boundedTo(largestPicture) != size)
        throw BadInput(
            "--size",
            Tr::tr("%1 is not allowed. Use WIDTHxHEIGHT, from 320x240 to 8192x8192.").arg(quoted(text)));
    return size;
}

int readStep(const QString& text) {
    if (text.toInt() < 1)
        throw BadInput("--step", Tr::tr("%1 is not a step. Use a whole number from 1.").arg(quoted(text)));
    return text.toInt();
}

bool readDark(const QString& text) {
    if (text.toLower() != "light" && text.toLower() != "dark")
        throw BadInput("--theme", Tr::tr("%1 is not a theme. Use light or dark.").arg(quoted(text)));
    return text.toLower() == "dark";
}

/// The path given for that option, if any, which must end in one of the suffixes.
QString readPath(const QCommandLineParser& parser, const QString& option, const QStringList& suffixes) {
    const QString path = parser.value(option);
    const auto fits = [&](const QString& suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); };
    if (parser.isSet(option) && std::ranges::none_of(suffixes, fits))
        throw BadInput("--" + option,
                       Tr::tr("%1 has the wrong ending. Use %2.").arg(quoted(path), suffixes.join(", ")));
    return path;
}

} // namespace

Options readOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Hillock teaches the generic neuron, and the linear algebra that it computes."));
    parser.addPositionalArgument("FILE.hillock", Tr::tr("A deck or a saved scene to open."),
                                 "[FILE.hillock]");
    parser.addOptions({
        {{"h", "help"}, Tr::tr("Show this help.")},
        {{"v", "version"}, Tr::tr("Show the version.")},
        {"lesson", Tr::tr("Open this lesson."), "ID"},
        {"step", Tr::tr("Open this step, from 1, of the file or of the lesson's guide."), "N"},
        {"present", Tr::tr("Present it on a full screen.")},
        {"set", Tr::tr("Set an input; KEY=@PATH reads a file. Repeat it for more."), "KEY=VALUE"},
        {"list", Tr::tr("Print every lesson's inputs and results as JSON.")},
        {"print", Tr::tr("Print the lesson's inputs and results as JSON.")},
        {"only", Tr::tr("Print these results and nothing else."), "KEY,KEY"},
        {"export", Tr::tr("Write the figure (.png, .svg, .pdf), its data (.csv) or a NumPy program (.py)."),
         "FILE"},
        {"screenshot", Tr::tr("Write a picture of the whole window."), "FILE.png"},
        {"save", Tr::tr("Save the scene."), "FILE.hillock"},
        {"handout", Tr::tr("Write every step of the file, or of the lesson's guide, without answers."),
         "FILE.pdf"},
        {"check", Tr::tr("Check every step and challenge of the file, or of the lesson's guide.")},
        {"size", Tr::tr("The size of the picture or the window, in pixels."), "WxH"},
        {"theme", Tr::tr("Use the light or the dark theme."), "NAME"},
    });
    if (!parser.parse(arguments))
        throw BadInput(Tr::tr("%1 See --help.").arg(parser.errorText()));
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        throw BadInput(
            Tr::tr("%1 is one file too many. See --help.").arg(quoted(parser.positionalArguments().at(1))));

    Options options{.file = parser.positionalArguments().value(0),
                    .lesson = parser.value("lesson"),
                    .settings = parser.values("set"),
                    .list = parser.isSet("list"),
                    .print = parser.isSet("print") || parser.isSet("only"),
                    .check = parser.isSet("check"),
                    .present = parser.isSet("present"),
                    .exportPath = parser.value("export"),
                    .screenshotPath = readPath(parser, "screenshot", {".png"}),
                    .savePath = readPath(parser, "save", {".hillock"}),
                    .handoutPath = readPath(parser, "handout", {".pdf"})};
    for (const QString& keys : parser.values("only"))
        for (const QString& key : keys.split(','))
            options.only << key.trimmed();
    if (parser.isSet("export"))
        exportFormatOf(options.exportPath);
    if (parser.isSet("step"))
        options.step = readStep(parser.value("step"));
    if (parser.isSet("size"))
        options.size = readSize(parser.value("size"));
    if (parser.isSet("theme"))
        options.dark = readDark(parser.value("theme"));
    return options;
}

} // namespace hillock
