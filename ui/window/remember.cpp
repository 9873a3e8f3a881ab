#include "ui/window/remember.h"

#include "ui/state/motion.h"
#include "ui/theme/text_scale.h"
#include "ui/window/main_window.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

namespace hillock {
namespace {

constexpr double largestShare = 0.94; ///< Of the screen, which leaves room for a frame.

/// Qt brings a window back to a screen, but may leave it too large, with its menus beyond the edge.
void fitToScreen(QWidget& window) {
    const QRect room = window.screen()->availableGeometry();
    if (window.isMaximized() || window.isFullScreen() ||
        (window.width() <= room.width() && window.height() <= room.height()))
        return;
    window.resize(window.size().boundedTo(room.size() * largestShare));
    window.move(room.topLeft());
}

} // namespace

void rememberWindow(MainWindow& window) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("window/geometry").toByteArray()))
        window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize() * largestShare));
    fitToScreen(window);
    setApplicationTextScale(settings.value("window/text_scale", 1).toDouble());
    figuresGlide = settings.value("window/motion", true).toBool();
    window.showGuide(settings.value("window/guide", true).toBool());
    if (const bool dark = settings.value("window/dark", theme().dark).toBool(); dark != theme().dark)
        setTheme({dark});

    QObject::connect(qGuiApp, &QGuiApplication::aboutToQuit, &window, [&window] {
        QSettings saved;
        saved.setValue("window/geometry", window.saveGeometry());
        saved.setValue("window/guide", window.showsGuide());
        saved.setValue("window/text_scale", applicationTextScale());
        saved.setValue("window/motion", figuresGlide);
        saved.setValue("window/dark", theme().dark);
    });
    QObject::connect(
        qGuiApp, &QGuiApplication::screenRemoved, &window,
        [&window] {
            window.restoreGeometry(window.saveGeometry()); // This moves it to a screen that exists.
            fitToScreen(window);
        },
        Qt::QueuedConnection);
}

} // namespace hillock
