#include "ui/window/lecture_actions.h"

#include "core/tr.h"
#include "ui/handout/handout.h"
#include "ui/present/presenter.h"
#include "ui/theme/icons.h"
#include "ui/window/dialogs.h"
#include "ui/window/long_job.h"
#include "ui/window/main_window.h"
#include "ui/window/mention.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>

namespace hillock {
namespace {

/// The display that was last chosen, or else one that the window is not on: most likely the projector.
QScreen& usualDisplay(const MainWindow& window, const QString& chosen) {
    const QList<QScreen*> screens = QGuiApplication::screens();
    auto found = std::ranges::find_if(
        screens, [&](QScreen* each) { return !chosen.isEmpty() && each->name() == chosen; });
    if (found == screens.end())
        found = std::ranges::find_if(screens, [&](QScreen* each) { return each != window.screen(); });
    return found == screens.end() ? *window.screen() : **found;
}

void present(MainWindow& window, QScreen& screen) {
    auto* presenter = window.findChild<Presenter*>();
    if (presenter == nullptr) {
        presenter = new Presenter(window.course(), &window);
        presenter->setAttribute(Qt::WA_DeleteOnClose);
        for (const char* name : {"undo", "redo", "pin", "reset", "dark"})
            presenter->addAction(window.findChild<QAction*>(name));
    }
    presenter->presentOn(screen);
}

void saveHandout(MainWindow& window, const QString& path, const QPageLayout& paper) {
    // A copy, since an open deck may be reloaded meanwhile.
    attemptLongJob(window, Tr::tr("Making the handout…"),
                   [&, deck = window.course().guide().deck()](const Progress& progress) {
                       writeHandout(path, deck, paper, progress);
                       mentionSaved(window, path);
                   });
}

void askToSaveHandout(MainWindow& window) {
    const auto& document = window.course().document();
    const QString name = document && !document->path.isEmpty() ? QFileInfo(document->path).completeBaseName()
                                                               : window.session().current().lesson().id;
    if (const QString path = askWhereToSave(window, name + "-handout", Tr::tr("Handout"), ".pdf");
        !path.isEmpty())
        saveHandout(window, path, localPaper());
}

void askToPrint(MainWindow& window) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(window.course().guide().deck().title);
    QPrintDialog dialog(&printer, &window);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (!printer.outputFileName().isEmpty()) { // QPrinter would empty an older file before it began.
        saveHandout(window, printer.outputFileName(), printer.pageLayout());
        return;
    }
    printer.setFullPage(true);
    attemptLongJob(window, Tr::tr("Printing…"),
                   [&, deck = window.course().guide().deck()](const Progress& progress) {
                       paintHandout(printer, deck, [&](double share) {
                           try {
                               progress(share);
                           } catch (...) {
                               printer.abort(); // Or the pages so far would be printed.
                               throw;
                           }
                       });
                   });
}

} // namespace

void addPresentActions(MainWindow& window, QMenu& menu) {
    const auto chosen = std::make_shared<QString>();
    menu.addAction(themedIcon("present"), Tr::tr("&Present"), Qt::Key_F5,
                   [&window, chosen] { present(window, usualDisplay(window, *chosen)); })
        ->setObjectName("present");
    QMenu* displays = menu.addMenu(Tr::tr("Present &On"));
    displays->setObjectName("displays");
    QObject::connect(displays, &QMenu::aboutToShow, &window, [&window, chosen, displays] {
        displays->clear();
        for (int i = 0; QScreen* screen : QGuiApplication::screens()) {
            const QSize pixels = screen->size() * screen->devicePixelRatio();
            const QString label = QString("&%1  %4 (%2×%3)")
                                      .arg(++i)
                                      .arg(pixels.width())
                                      .arg(pixels.height())
                                      .arg(screen->name());
            QAction* action = displays->addAction(label, screen, [&window, chosen, screen] {
                *chosen = screen->name();
                present(window, *screen);
            });
            action->setCheckable(true);
            action->setChecked(screen == &usualDisplay(window, *chosen));
        }
    });
}

void addHandoutActions(MainWindow& window, QMenu& menu) {
    menu.addAction(Tr::tr("Save &Handout…"), [&window] { askToSaveHandout(window); })
        ->setObjectName("handout");
    menu.addAction(Tr::tr("&Print…"), Qt::CTRL | Qt::Key_P, [&window] { askToPrint(window); })
        ->setObjectName("print");
}

} // namespace hillock
