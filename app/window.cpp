#include "app/window.h"

#include "ui/course/autosave.h"
#include "ui/editor/deck_menu.h"
#include "ui/export/figure_picture.h"
#include "ui/math/typesetter.h"
#include "ui/present/presenter.h"
#include "ui/window/main_window.h"
#include "ui/window/remember.h"

#include <QAction>
#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace hillock {
namespace {

/// Whatever this replaces is one undo step away.
void openRequest(MainWindow& window, const Options& options, const Request& request) {
    const bool namesScene = request.deck || !options.settings.isEmpty();
    if (!namesScene && options.lesson.isNull())
        return;
    if (request.deck &&
        !(options.file.isNull()
              ? window.files().closeDeck()
              : window.files().openText(request.deckText, QFileInfo(options.file).absoluteFilePath())))
        return;
    window.session().show(request.lesson);
    // A saved scene opens as no deck, so its one step must not be looked for in the guide.
    if (options.step && (options.file.isNull() || window.course().document())) {
        window.course().setMode(Course::Mode::Guide);
        window.course().guide().goTo(request.step);
    } else if (!request.deck && namesScene) {
        window.course().setMode(Course::Mode::Explore);
    }
    if (namesScene)
        window.session().current().replace(request.values, {});
}

} // namespace

void writeScreenshot(const Options& options, const Request& request) {
    Session session;
    MainWindow window(session);
    openRequest(window, options, request);
    session.history().clear();
    auto* presenter = options.present ? new Presenter(window.course(), &window) : nullptr;
    QWidget& shown = options.present ? static_cast<QWidget&>(*presenter) : window;
    shown.setFixedSize(options.size.value_or(QSize(1440, 900)));
    shown.show();
    session.current().settle();
    do {
        (options.present ? presenter->canvas() : window.page().canvas()).figure();
        QApplication::processEvents();
    } while (Typesetter::instance().finish());
    writePng(options.screenshotPath, shown.grab().toImage());
}

int runWindow(const Options& options, const Request& request) {
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    setTheme({desktopIsDark});
    QApplication::setDesktopFileName("org.hillock.Hillock");
    QApplication::setWindowIcon(QIcon(":/icons/hillock.svg"));
    Session session;
    MainWindow window(session);
    rememberWindow(window);
    Autosave autosave(window.course(), QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    QObject::connect(&autosave, &Autosave::notice, &window, &MainWindow::tell);
    autosave.resume();
    // The command that was running at a crash is often given again, and must not undo the rescue.
    const bool rescuedFile = offerUnsavedChanges(window) && !options.file.isNull() &&
                             QFileInfo(options.file) == QFileInfo(window.course().document()->path);
    if (!rescuedFile)
        openRequest(window, options, request);
    if (!options.file.isNull())
        Files::noteRecent(options.file);
    if (options.dark)
        setTheme({*options.dark});
    if (options.size)
        window.resize(*options.size);
    window.show();
    if (options.present)
        window.findChild<QAction*>("present")->trigger();
    return QApplication::exec();
}

} // namespace hillock
