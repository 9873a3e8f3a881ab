#include "tests/bench/timing.h"

#include "ui/math/typesetter.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QScreen>
#include <QTest>

#include <cmath>
#include <iostream>

namespace hillock::bench {
namespace {

struct PaintCounter : QObject {
    int paints = 0;

    bool eventFilter(QObject*, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

} // namespace

void report(const QString& workload, std::vector<double> milliseconds, QJsonObject extra) {
    std::ranges::sort(milliseconds);
    const auto percentile = [&](double share) {
        return std::round(1000 *
                          milliseconds.at(static_cast<size_t>(std::ceil(share * milliseconds.size())) - 1)) /
               1000;
    };
    extra["workload"] = workload;
    extra["peer"] = "hillock";
    extra["median_ms"] = percentile(0.5);
    extra["p99_ms"] = percentile(0.99);
    std::cout << QJsonDocument(extra).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
}

std::vector<double> timeCalls(const std::function<void()>& job) {
    job();
    std::vector<double> milliseconds;
    for (const QDeadlineTimer end(700); !end.hasExpired() || milliseconds.size() < 5;) {
        QElapsedTimer clock;
        clock.start();
        job();
        milliseconds.push_back(clock.nsecsElapsed() / 1e6);
    }
    return milliseconds;
}

void fillDisplay(QWidget& window) {
    window.setWindowFlag(Qt::FramelessWindowHint);
    window.setGeometry(window.screen()->geometry());
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not open");
}

double timeUntilShown(const std::function<void()>& act) {
    QElapsedTimer clock;
    clock.start();
    act();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // As an event loop would.
    QApplication::sync();
    return clock.nsecsElapsed() / 1e6;
}

std::vector<double> timeFrames(QWidget& window, QWidget& surface, const std::function<void()>& step) {
    fillDisplay(window);
    PaintCounter counter;
    surface.installEventFilter(&counter);
    const auto frame = [&] {
        counter.paints = 0;
        return timeUntilShown([&] {
            step();
            for (const QDeadlineTimer end(10000); counter.paints == 0; QApplication::processEvents())
                if (end.hasExpired())
                    throw std::runtime_error("never painted");
        });
    };
    const auto onScreen = [&] {
        const QPoint corner = surface.mapTo(&window, QPoint());
        return window.screen()
            ->grabWindow(window.winId(), corner.x(), corner.y(), surface.width(), surface.height())
            .toImage();
    };

    for (int warmUp = 0; warmUp < 3; ++warmUp)
        frame();
    const QImage before = onScreen();
    frame();
    if (onScreen() == before)
        throw std::runtime_error("the screen did not change");

    // A formula that comes back from the typesetter is due a paint of its own.
    bool typeset = false;
    QObject::connect(&Typesetter::instance(), &Typesetter::progressed, &counter, [&] { typeset = true; });
    std::vector<double> milliseconds;
    for (const QDeadlineTimer end(1600); !end.hasExpired(); typeset = false) {
        milliseconds.push_back(frame());
        QApplication::processEvents();
        if (counter.paints != 1 && !typeset)
            throw std::runtime_error("more than one paint in a frame");
    }
    return milliseconds;
}

} // namespace hillock::bench
