#include "ui/window/main_window.h"

#include "core/lessons/lessons.h"
#include "core/tr.h"
#include "ui/access/screen_readers.h"
#include "ui/access/tab_order.h"
#include "ui/guide/practice_pages.h"
#include "ui/theme/rule.h"
#include "ui/theme/text_scale.h"
#include "ui/window/course_panel.h"
#include "ui/window/drops.h"
#include "ui/window/menus.h"
#include "ui/window/notice_bar.h"
#include "ui/window/tabs.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QStackedLayout>

namespace hillock {

MainWindow::MainWindow(Session& session)
    : m_session(session),
      m_course(session),
      m_files(*this, m_course),
      m_guide(new CoursePanel(m_course)),
      m_notices(new NoticeBar),
      m_stack(new QStackedLayout) {
    supportScreenReaders();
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
    layout->addWidget(m_notices);
    layout->addLayout(body, 1);
    body->addWidget(m_guide);
    body->addWidget(new Rule(Qt::Vertical));
    body->addLayout(m_stack, 1);

    addMenus(*this);
    takeDrops(*this);
    followFont(*this, [this] { fitGuide(); });
    connect(&session, &Session::currentChanged, this, &MainWindow::showCurrentPage);
    connect(&m_course, &Course::changed, this, &MainWindow::showCurrentPage);
    connect(&m_course, &Course::progressed, this, &MainWindow::showTitle);
    showCurrentPage();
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
    connect(&m_course, &Course::progressed, tabs, [this, tabs] {
        for (int i = 0; i < tabs->count(); ++i) {
            const auto place = m_course.places().find(lessons().at(i).id);
            tabs->setProgress(i, place == m_course.places().end() ? 0 : place->second.shareDone);
        }
    });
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

void MainWindow::showCurrentPage() {
    QWidget* old = std::exchange(m_problem, m_course.awaitsAnswer() ? newProblemSheet(m_course) : nullptr);
    if (m_problem != nullptr)
        m_stack->addWidget(m_problem);
    m_stack->setCurrentWidget(m_problem != nullptr ? m_problem : &page());
    if (m_problem != nullptr)
        m_problem->setFocus();
    if (old != nullptr)
        old->deleteLater(); // One of its buttons may have led here.
    showTitle();
}

void MainWindow::showTitle() {
    const auto& document = m_course.document();
    const QString name = !document                  ? m_session.current().lesson().title
                         : document->path.isEmpty() ? m_course.guide().deck().title
                                                    : QFileInfo(document->path).fileName();
    setWindowTitle((name.isEmpty() ? Tr::tr("New deck") : name) + "[*]");
    setWindowModified(document && document->isModified());
}

void MainWindow::tell(const QString& notice) {
    m_notices->tell(notice);
}

bool MainWindow::showsGuide() const {
    return !m_guide->isHidden();
}

void MainWindow::showGuide(bool shown) {
    m_guide->setVisible(shown);
    emit guideShown(shown);
}

void MainWindow::resizeEvent(QResizeEvent*) {
    fitGuide();
}

void MainWindow::fitGuide() {
    m_guide->setFixedWidth(sideWidth(*this, 0.21, 240, 400));
}

bool MainWindow::focusNextPrevChild(bool next) {
    return tabAlongLayout(*this, next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool modified = m_course.document() && m_course.document()->isModified();
    event->setAccepted(m_files.mayDiscardChanges());
    // Changes that were discarded must not come back at the next start.
    if (modified && event->isAccepted() && m_course.document()->isModified())
        m_course.closeDocument();
}

} // namespace hillock
