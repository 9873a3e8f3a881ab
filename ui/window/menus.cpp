#include "ui/window/menus.h"

#include "core/lessons/lessons.h"
#include "core/tr.h"
#include "ui/theme/icons.h"
#include "ui/window/export_dialog.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolButton>

namespace hillock {
namespace {

QAction* named(const char* name, QAction* action) {
    action->setObjectName(name);
    return action;
}

void addFileMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&File"));
    named("export", menu->addAction(themedIcon("export"), Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E,
                                    [&window] { askToExport(window, window.session().current()); }));
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void addEditMenu(MainWindow& window) {
    Session& session = window.session();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* undo = named("undo", session.history().createUndoAction(menu));
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIcon(themedIcon("undo"));
    QAction* redo = named("redo", session.history().createRedoAction(menu));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIcon(themedIcon("redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    named("copy figure", menu->addAction(Tr::tr("Copy &Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                                         [&session] { copyFigure(session.current()); }));
    menu->addSeparator();
    QAction* pin =
        named("pin", menu->addAction(themedIcon("pin"), Tr::tr("P&in to Compare"), Qt::CTRL | Qt::Key_G,
                                     [&session](bool pinned) { session.current().pin(pinned); }));
    pin->setCheckable(true);
    QObject::connect(&session, &Session::currentChanged, pin,
                     [&session, pin] { pin->setChecked(session.current().ghost().isPinned()); });
    named("reset",
          menu->addAction(themedIcon("reset"), Tr::tr("Reset &Lesson"), Qt::CTRL | Qt::Key_R, [&session] {
              session.current().replace(session.current().lesson().defaults, Tr::tr("Reset"));
          }));
}

void addViewMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&View"));
    QAction* guide = named("guide", menu->addAction(themedIcon("fold"), Tr::tr("Hide &Guide"), Qt::Key_F9,
                                                    [&window] { window.showGuide(!window.showsGuide()); }));
    QObject::connect(&window, &MainWindow::guideShown, guide, [guide](bool shown) {
        guide->setText(shown ? Tr::tr("Hide &Guide") : Tr::tr("Show &Guide"));
        guide->setIcon(themedIcon(shown ? "fold" : "unfold"));
    });
    QAction* dark = named("dark", menu->addAction(Tr::tr("&Dark Theme"), Qt::CTRL | Qt::Key_D,
                                                  [] { setTheme({!theme().dark}); }));
    dark->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, dark, [dark] { dark->setChecked(theme().dark); });
    menu->addAction(Tr::tr("&Full Screen"), Qt::Key_F11,
                    [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
}

void addLessonMenu(MainWindow& window) {
    Session& session = window.session();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Lesson"));
    const auto moveBy = [&session](int tabs) {
        const auto count = std::ssize(lessons());
        session.show(lessons().at((&session.current().lesson() - lessons().data() + tabs + count) % count));
    };
    menu->addAction(Tr::tr("&Next Lesson"), QKeySequence::NextChild, [moveBy] { moveBy(1); });
    menu->addAction(Tr::tr("&Previous Lesson"), QKeySequence::PreviousChild, [moveBy] { moveBy(-1); });
    menu->addSeparator();
    for (int i = 0; const Lesson& lesson : lessons())
        menu->addAction(lesson.title,
                        ++i <= 9 ? QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + i))
                                 : QKeySequence(),
                        [&session, &lesson] { session.show(lesson); });
}

void addHelpMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Using the Figures"), QKeySequence::HelpContents, [&window] {
        QMessageBox::about(
            &window, Tr::tr("Using the Figures"),
            Tr::tr("Drag anything that has a halo, and point at anything for its value.\n\n"
                   "Tab moves from handle to handle. Arrow keys move one, ten times as far with "
                   "Shift, and Space clicks it.\n\n"
                   "Where the pointer is a cross, drag to paint. On a grid, start on a full cell to clear, "
                   "or hold Shift for the lowest value. Right-click to paste, load or copy the numbers.\n\n"
                   "A field takes a wider range than its slider, and fractions such as 1/3."));
    });
    menu->addAction(Tr::tr("&About Hillock"), [&window] {
        QMessageBox::about(&window, Tr::tr("About Hillock"),
                           Tr::tr("Hillock %1\nThe generic neuron, and the linear algebra that it computes.")
                               .arg(QApplication::applicationVersion()));
    });
    menu->addAction(Tr::tr("About &Qt"), &QApplication::aboutQt);
}

QWidget* newToolButtons(MainWindow& window) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 2, 12, 0);
    row->setSpacing(6);
    for (const char* name : {"guide", "undo", "redo", "pin", "reset", "export"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(window.findChild<QAction*>(name));
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
    return bar;
}

} // namespace

void addMenus(MainWindow& window) {
    addFileMenu(window);
    addEditMenu(window);
    addViewMenu(window);
    addLessonMenu(window);
    addHelpMenu(window);
    window.menuBar()->setCornerWidget(newToolButtons(window));
}

} // namespace hillock
