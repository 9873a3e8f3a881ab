#include "ui/window/remember.h"

#include "ui/state/motion.h"
#include "ui/theme/text_scale.h"
#include "ui/window/main_window.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

namespace hillock {

void rememberWindow(MainWindow& window) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("window/geometry").toByteArray()))
        window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize() * 0.94));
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
    // Restoring a geometry moves and shrinks it to fit the screens that there are.
    QObject::connect(
        qGuiApp, &QGuiApplication::screenRemoved, &window,
        [&window] { window.restoreGeometry(window.saveGeometry()); }, Qt::QueuedConnection);
}

} // namespace hillock
