#include "app/commands.h"
#include "app/window.h"
#include "core/bad_input.h"
#include "core/files/write_file.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTranslator>

#include <iostream>

namespace {

using namespace hillock;

int run(int& argc, char** argv) {
    // Input is checked before a display is needed, and the options decide what kind of application follows.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName("hillock");
    QCoreApplication::setApplicationName("hillock");
    QCoreApplication::setApplicationVersion(HILLOCK_VERSION);
    QTranslator translator;
    if (translator.load(QLocale(), "hillock", "_",
                        QStandardPaths::locate(QStandardPaths::GenericDataLocation, "hillock/translations",
                                               QStandardPaths::LocateDirectory)))
        QCoreApplication::installTranslator(&translator);
    const Options options = readOptions(QCoreApplication::arguments());
    const Request request = readRequest(options);

    if (options.paintsToFile()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A file has the size that was asked for, whatever the screen's scale.
        qputenv("QT_SCALE_FACTOR", "1");
        qunsetenv("QT_SCREEN_SCALE_FACTORS");
    }
    if (options.paintsToFile() || options.opensWindow()) {
        application.reset();
        application = std::make_unique<QApplication>(argc, argv);
        QApplication::installTranslator(&translator);
        QApplication::setApplicationDisplayName("Hillock");
    }
    if (options.opensWindow())
        return runWindow(options, request);
    runCommands(options, request);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const BadInput& bad) {
        std::cerr << "hillock: " << bad.what() << '\n';
        return 2;
    } catch (const std::exception& failure) {
        std::cerr << "hillock: " << failure.what() << '\n';
        return 1;
    }
}
