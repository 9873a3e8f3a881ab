#include "ui/window/course_panel.h"

#include "ui/guide/guide_page.h"
#include "ui/guide/practice_pages.h"
#include "ui/lessons/views.h"
#include "ui/text/markup_label.h"
#include "ui/theme/column.h"
#include "ui/theme/text_scale.h"
#include "ui/window/tabs.h"

#include <QBoxLayout>

namespace hillock {
namespace {

QWidget* newExplorePage(const LessonView& view, int textSize) {
    auto* content = new QWidget;
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins(16, 4, 14, 12);
    rows->setSpacing(textSize * 2 / 3);
    const auto addHeading = [&](const QString& text) {
        rows->addWidget(new MarkupLabel(text, Role::Text, {.size = textSize * 5 / 4, .bold = true}));
    };
    addHeading(Tr::tr("The idea"));
    rows->addWidget(new MarkupLabel(view.idea, Role::Text, {.size = textSize}));
    rows->addSpacing(textSize / 2);
    addHeading(Tr::tr("Try this"));
    for (const QString& thing : view.tries)
        rows->addWidget(new MarkupLabel(thing, Role::Text, {.size = textSize}));
    rows->addStretch();
    return new Column(content);
}

} // namespace

CoursePanel::CoursePanel(Course& course)
    : m_course(course), m_modes(new Tabs(Tr::tr("Way of working"), Tabs::Look::Segmented)) {
    m_modes->setObjectName("modes");
    m_modes->setExpanding(true);
    for (const QString& name : {Tr::tr("Guide"), Tr::tr("Explore"), Tr::tr("Practice")})
        m_modes->addTab(name);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(14, 16, 14, 6);
    top->addWidget(m_modes);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(top);
    connect(m_modes, &QTabBar::currentChanged, this, [this](int mode) {
        m_course.setMode(static_cast<Course::Mode>(mode));
        // A step's words and its goal are about its own figure, not one left by Explore or Practice.
        Guide& guide = m_course.guide();
        const Step& step = guide.step();
        if (m_course.mode() == Course::Mode::Guide && m_course.session().state(*step.lesson).values() !=
                                                          (guide.choice() ? step.revealed() : step.scene))
            guide.showScene();
    });
    connect(&course, &Course::changed, this, &CoursePanel::showMode);
    // A deck goes from lesson to lesson with no change of guide.
    connect(&course.session(), &Session::currentChanged, this, &CoursePanel::offerPractice);
}

void CoursePanel::offerPractice() {
    m_modes->setTabVisible(static_cast<int>(Course::Mode::Practice),
                           hasPractice(m_course.session().current().lesson()));
}

int CoursePanel::textSize() const {
    const double room = width() / textScale(this);
    return room < 260 ? type::body - 1 : room < 340 ? type::body : type::heading;
}

void CoursePanel::resizeEvent(QResizeEvent*) {
    if (textSize() != m_builtSize)
        showMode();
}

void CoursePanel::showMode() {
    const Lesson& lesson = m_course.session().current().lesson();
    const QSignalBlocker quiet(m_modes);
    m_modes->setTabText(0, m_course.document() ? Tr::tr("Deck") : Tr::tr("Guide"));
    offerPractice();
    m_modes->setCurrentIndex(static_cast<int>(m_course.mode()));

    if (m_page != nullptr) {
        m_page->hide();
        m_page->deleteLater(); // One of its buttons may have led here.
    }
    m_builtSize = textSize();
    switch (m_course.mode()) {
    case Course::Mode::Guide:
        m_page = new GuidePage(m_course, m_builtSize);
        break;
    case Course::Mode::Explore:
        m_page = newExplorePage(viewOf(lesson), m_builtSize);
        break;
    case Course::Mode::Practice:
        m_page = newPracticePage(m_course, m_builtSize);
        break;
    }
    static_cast<QBoxLayout*>(layout())->addWidget(m_page, 1);
    m_page->show();
    if (m_page->focusProxy() != nullptr)
        m_page->setFocus();
}

} // namespace hillock
