#include "ui/window/main_window.h"

#include "core/lessons/lessons.h"
#include "core/tr.h"
#include "ui/theme/rule.h"
#include "ui/window/idea_panel.h"
#include "ui/window/menus.h"
#include "ui/window/photo_drops.h"
#include "ui/window/side_panel.h"
#include "ui/window/tabs.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace hillock {

MainWindow::MainWindow(Session& session)
    : m_session(session),
      m_guide(new SidePanel(new IdeaPanel(session), 0.2, 228, 380)),
      m_stack(new QStackedLayout) {
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 4, 0);
    top->addWidget(newLessonTabs());
    auto* body = new QHBoxLayout;
    layout->addLayout(top);
    layout->addWidget(new Rule(Qt::Horizontal));
    layout->addLayout(body, 1);
    body->addWidget(m_guide);
    body->addWidget(new Rule(Qt::Vertical));
    body->addLayout(m_stack, 1);

    addMenus(*this);
    acceptPhotoDrops(*this);
    showCurrentLesson();
    connect(&session, &Session::currentChanged, this, &MainWindow::showCurrentLesson);
    page().canvas().setFocus();
}

QWidget* MainWindow::newLessonTabs() {
    auto* tabs = new Tabs(Tr::tr("Lessons"), Tabs::Look::Underlined);
    tabs->setObjectName("lessons");
    for (const Lesson& lesson : lessons())
        tabs->addTab(lesson.title);
    const auto follow = [this, tabs] {
        tabs->setCurrentIndex(static_cast<int>(&m_session.current().lesson() - lessons().data()));
    };
    follow();
    connect(&m_session, &Session::currentChanged, tabs, follow);
    connect(tabs, &QTabBar::currentChanged, this, [this](int index) { m_session.show(lessons().at(index)); });
    return tabs;
}

LessonPage& MainWindow::page() {
    LessonPage*& built = m_pages[m_session.current().lesson().id];
    if (built == nullptr) {
        built = new LessonPage(m_session.current());
        m_stack->addWidget(built);
    }
    return *built;
}

void MainWindow::showCurrentLesson() {
    m_stack->setCurrentWidget(&page());
    setWindowTitle(m_session.current().lesson().title);
}

bool MainWindow::showsGuide() const {
    return !m_guide->isHidden();
}

void MainWindow::showGuide(bool shown) {
    m_guide->setVisible(shown);
    emit guideShown(shown);
}

void MainWindow::resizeEvent(QResizeEvent*) {
    m_guide->fitTo(width());
}

} // namespace hillock
