#include "tests/bench/peer_workloads.h"
#include "tests/bench/timing.h"

#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

namespace hillock::bench {
namespace {

/// Only a figure has colour, so a coloured pixel across the middle of the display is its first frame.
bool figureIsOnDisplay() {
    const QImage row = QGuiApplication::primaryScreen()->grabWindow(0, 600, 540, 900, 1).toImage();
    for (int x = 0; x < row.width(); ++x)
        if (row.pixelColor(x, 0).saturation() > 150)
            return true;
    return false;
}

double peakMegabytes(const QProcess& process) {
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    if (!status.open(QIODevice::ReadOnly))
        throw std::runtime_error("the program's memory cannot be read");
    return QString(status.readAll()).section("VmHWM:", 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

} // namespace

void reportStart() {
    std::vector<double> milliseconds;
    double megabytes = 0;
    for (int run = 0; run < 6; ++run) {
        const QTemporaryDir home;
        qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
        qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
        QProcess program;
        QElapsedTimer clock;
        clock.start();
        program.start(QCoreApplication::applicationDirPath() + "/hillock", {"--size", "1920x1080"});
        while (!figureIsOnDisplay()) {
            if (clock.hasExpired(10000))
                throw std::runtime_error("never painted");
            QThread::msleep(1);
        }
        if (run > 0) // The first start warms the caches.
            milliseconds.push_back(clock.nsecsElapsed() / 1e6);
        megabytes = peakMegabytes(program);
        program.kill();
        program.waitForFinished();
        while (figureIsOnDisplay())
            QThread::msleep(5);
    }
    report("start", milliseconds, {{"rss_mb", std::round(10 * megabytes) / 10}});
}

} // namespace hillock::bench
