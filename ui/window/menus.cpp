#include "ui/window/menus.h"

#include "core/lessons/lessons.h"
#include "core/tr.h"
#include "ui/editor/deck_menu.h"
#include "ui/state/motion.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_scale.h"
#include "ui/window/drops.h"
#include "ui/window/export_dialog.h"
#include "ui/window/lecture_actions.h"
#include "ui/window/main_window.h"
#include "ui/window/mention.h"
#include "ui/window/paste_numbers.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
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
    Files& files = window.files();
    named("open", menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, [&files] { files.open(); }));
    QMenu* recent = menu->addMenu(Tr::tr("Open &Recent"));
    named("save", menu->addAction(Tr::tr("&Save"), QKeySequence::Save, [&files] { files.save(); }));
    named("save as", menu->addAction(Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                     [&files] { files.saveAs(); }));
    QAction* saveScene = menu->addAction(Tr::tr("Save Sce&ne As…"), [&files] { files.saveSceneAs(); });
    QAction* close = named("close", menu->addAction(Tr::tr("&Close Deck"), Qt::CTRL | Qt::Key_W,
                                                    [&files] { files.closeDeck(); }));
    QObject::connect(menu, &QMenu::aboutToShow, &window, [recent, &files] {
        recent->clear();
        for (const QString& path : Files::recent())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"),
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    const auto follow = [=, &window] {
        for (QAction* forDecks : {saveScene, close})
            forDecks->setVisible(window.course().document().has_value());
    };
    follow();
    QObject::connect(&window.course(), &Course::changed, &window, follow);
    menu->addSeparator();
    named("export", menu->addAction(themedIcon("export"), Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E,
                                    [&window] { askToExport(window, window.session().current()); }));
    addHandoutActions(window, *menu);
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
    named("copy figure", menu->addAction(Tr::tr("Copy &Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [&window] {
        copyFigure(window.session().current());
        mention(window, Tr::tr("Copied the figure"));
    }));
    named("copy scene", menu->addAction(Tr::tr("&Copy Scene as Text"), QKeySequence::Copy, [&window] {
        const LessonState& state = window.session().current();
        QApplication::clipboard()->setText(writeScene(state.lesson(), state.values()));
        mention(window, Tr::tr("Copied the scene as text"));
    }));
    named("paste", menu->addAction(Tr::tr("&Paste"), QKeySequence::Paste, [&window] {
        const QMimeData* data = QApplication::clipboard()->mimeData();
        if (data == nullptr || !takeIn(window, *data))
            pasteNumbers(window, window.session().current(), data);
    }));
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
    QAction* larger = named("larger", menu->addAction(Tr::tr("&Larger Text"), [] {
        setApplicationTextScale(applicationTextScale() + 0.25);
    }));
    larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    named("smaller", menu->addAction(Tr::tr("S&maller Text"), Qt::CTRL | Qt::Key_Minus,
                                     [] { setApplicationTextScale(applicationTextScale() - 0.25); }));
    QAction* glide = menu->addAction(Tr::tr("&Animate Answers"), [] { figuresGlide = !figuresGlide; });
    glide->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, glide, [glide] { glide->setChecked(figuresGlide); });
    menu->addAction(Tr::tr("&Full Screen"), Qt::Key_F11,
                    [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    addPresentActions(window, *menu);
}

void addLessonMenu(MainWindow& window) {
    Session& session = window.session();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Lesson"));
    const auto moveBy = [&session](int tabs) {
        const auto count = std::ssize(lessons());
        session.show(lessons().at((&session.current().lesson() - lessons().data() + tabs + count) % count));
    };
    const auto stepBy = [&course = window.course()](int steps) {
        if (const int i = course.guide().index() + steps; 0 <= i && i < course.guide().count()) {
            course.setMode(Course::Mode::Guide);
            course.guide().goTo(i);
        }
    };
    named("next step", menu->addAction(Tr::tr("Next &Step"), QKeySequence::Forward, [stepBy] { stepBy(1); }));
    named("previous step",
          menu->addAction(Tr::tr("Previous S&tep"), QKeySequence::Back, [stepBy] { stepBy(-1); }));
    menu->addAction(Tr::tr("&Clear Progress…"), [&window] {
        if (QMessageBox::question(
                &window, Tr::tr("Clear Progress"),
                Tr::tr("Forget which steps and problems you have done, in every lesson?")) ==
            QMessageBox::Yes)
            window.course().clearProgress();
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Next Lesson"), QKeySequence::NextChild, [moveBy] { moveBy(1); });
    menu->addAction(Tr::tr("&Previous Lesson"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, [moveBy] { moveBy(-1); });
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
    for (const char* name : {"guide", "undo", "redo", "pin", "reset", "export", "present"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(window.findChild<QAction*>(name));
        button->setAutoRaise(true);
        if (name == std::string_view("present"))
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        followFont(*button, [button] { button->setIconSize(QSize(20, 20) * textScale(button)); });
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
    addDeckMenu(window);
    addHelpMenu(window);
    window.menuBar()->setCornerWidget(newToolButtons(window));
}

} // namespace hillock
