#include "ui/present/presenter.h"

#include "core/tr.h"
#include "ui/math/prose_label.h"
#include "ui/plot/least_page.h"
#include "ui/present/card_column.h"
#include "ui/present/control_bar.h"
#include "ui/present/veil.h"
#include "ui/text/markup_label.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_scale.h"
#include "ui/window/figure_pane.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace hillock {
namespace {

/// The screen on which the type would have its usual size. On every real one it is larger.
constexpr QSizeF unmagnifiedScreen{790, 590};
constexpr int slideTitleSize = 24;

/// The inputs that the step is about.
QStringList keysOf(const Step& step) {
    QStringList keys;
    for (const Edit& edit : {step.prediction ? step.prediction->reveal : Edit(),
                             step.challenge ? step.challenge->solution : Edit()})
        for (const Change& change : edit)
            keys << change.key;
    return keys;
}

/// The old one may be what led here, so it cannot go at once.
template <class Widget>
void swapIn(Widget*& place, Widget* widget) {
    if (Widget* old = std::exchange(place, widget)) {
        old->hide();
        old->deleteLater();
    }
}

} // namespace

Presenter::Presenter(Course& course, QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_course(course),
      m_body(new QHBoxLayout),
      m_cards(new CardColumn(course)) {
    setWindowTitle(Tr::tr("Presenting"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* rows = new QVBoxLayout(this);
    rows->setSizeConstraint(QLayout::SetNoConstraint); // The screen decides.
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(newHeader());
    rows->addLayout(m_body, 1);
    rows->addWidget(newFooter());
    m_body->addWidget(m_cards);
    m_veil = new Veil(*this);
    addKeys();

    if (course.mode() == Course::Mode::Practice)
        course.setMode(Course::Mode::Explore);
    connect(&course, &Course::changed, this, &Presenter::followCourse);
    connect(&course.session(), &Session::currentChanged, this, &Presenter::followCourse);
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved})
        connect(qGuiApp, signal, this, [this] { QTimer::singleShot(0, this, &Presenter::followScreens); });
    followCourse();
}

QWidget* Presenter::newHeader() {
    auto* header = new QWidget;
    m_header = new QHBoxLayout(header);
    m_stepTitle = new ProseLabel({}, {.size = slideTitleSize, .bold = true});
    m_figureTitle = new MarkupLabel({}, Role::Text, {.size = slideTitleSize, .bold = true, .fit = 1});
    m_stepTitle->setObjectName("title");
    m_header->addWidget(m_stepTitle, 1);
    m_header->addWidget(m_figureTitle, 1);
    followFont(*header, [this, header] {
        m_header->setContentsMargins(QMargins(18, 10, 18, 2) * textScale(header));
        m_stepTitle->setMaximumHeight(scaledFor(header, 3 * slideTitleSize)); // Two lines.
    });
    return header;
}

QWidget* Presenter::newFooter() {
    auto* footer = new QWidget;
    footer->setBackgroundRole(QPalette::Window);
    footer->setAutoFillBackground(true);
    m_footer = new QHBoxLayout(footer);
    m_footer->setSpacing(0);
    m_position = new MarkupLabel({}, Role::Quiet, {.size = type::body, .fit = 1});
    m_position->setObjectName("position");
    const auto addButton = [this](const QString& icon, const QString& name,
                                  const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setIcon(themedIcon(icon));
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setAutoRaise(true);
        followFont(*button, [button] { button->setIconSize(QSize(24, 24) * textScale(button)); });
        connect(button, &QToolButton::clicked, this, act);
        m_footer->addWidget(button);
    };
    auto* gap = new QSpacerItem(0, 0);
    m_footer->addSpacerItem(gap);
    addButton("left", Tr::tr("Back"), [this] { page(-1); });
    m_footer->addWidget(m_position);
    addButton("right", Tr::tr("Next"), [this] { page(1); });
    addButton("close", Tr::tr("Leave"), [this] { close(); });
    followFont(*footer, [this, footer, gap] {
        // As high as a slider with its label, so that the figure keeps its size from step to step.
        gap->changeSize(scaledFor(footer, 16), scaledFor(footer, 58), QSizePolicy::Fixed,
                        QSizePolicy::Minimum);
        m_footer->setContentsMargins(QMargins(18, 6, 8, 3) * textScale(footer));
    });
    return footer;
}

void Presenter::addKeys() {
    // A clicker must work whichever window or slider has the focus. A field keeps its letters.
    const auto add = [this](Qt::Key key, const std::function<void()>& act) {
        connect(new QShortcut(key, this, nullptr, nullptr, Qt::ApplicationShortcut), &QShortcut::activated,
                this, act);
    };
    add(Qt::Key_PageDown, [this] { page(1); });
    add(Qt::Key_PageUp, [this] { page(-1); });
    add(Qt::Key_B, [this] { m_veil->toggleBlank(); });
    add(Qt::Key_Period, [this] { m_veil->toggleBlank(); });
    add(Qt::Key_S, [this] { m_veil->toggleSpotlight(); });
}

void Presenter::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        close();
    else if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left) // No handle or slider took it.
        page(event->key() == Qt::Key_Right ? 1 : -1);
    else
        QWidget::keyPressEvent(event);
}

void Presenter::presentOn(QScreen& screen) {
    // Its author may have left the figure at the answer.
    if (!isVisible() && isGuided() && m_guide->step().lesson == m_lesson)
        m_guide->hideAnswer();
    m_screenName = screen.name();
    followScreens();
    m_veil->hint(
        Tr::tr("*Page Down* next  ·  *Page Up* back  ·  *B* blank  ·  *S* spotlight  ·  *Esc* leave"));
}

void Presenter::followScreens() {
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto named = std::ranges::find(screens, m_screenName, &QScreen::name);
    QScreen* target = named != screens.end() ? *named : QGuiApplication::primaryScreen();
    if (target == nullptr || (isVisible() && isFullScreen() && geometry() == target->geometry()))
        return;
    // Window managers do not move a window while it fills a screen.
    hide();
    setWindowState(Qt::WindowNoState);
    setScreen(target);
    setGeometry(target->geometry());
    showFullScreen();
    activateWindow();
    m_canvas->setFocus();
}

void Presenter::followCourse() {
    if (m_course.awaitsAnswer()) { // The figure would give the answer away.
        close();
        return;
    }
    if (m_guide != &m_course.guide()) {
        if (m_guide)
            m_guide->disconnect(this);
        m_guide = &m_course.guide();
        connect(m_guide, &Guide::stepChanged, this, &Presenter::showStep);
        connect(m_guide, &Guide::answered, this, &Presenter::showStep);
    }
    if (m_lesson != &m_course.session().current().lesson())
        showLesson();
    showStep();
}

void Presenter::showLesson() {
    LessonState& state = m_course.session().current();
    m_lesson = &state.lesson();
    swapIn(m_canvas, newCanvas(state));
    swapIn(m_controls, new ControlBar(state));
    swapIn(m_progress, newProgressBar(state.runner()));
    m_canvas->magnify();
    m_canvas->setMinimumSize(1, 1);
    connect(m_canvas, &Canvas::titleChanged, m_figureTitle, &MarkupLabel::setMarkup);
    m_header->addWidget(m_progress);
    m_body->insertWidget(0, m_canvas, 1);
    m_footer->insertWidget(0, m_controls, 1);
    m_veil->raise();
    m_canvas->setFocus();
}

void Presenter::showStep() {
    const Step& step = m_guide->step();
    const bool showsStep = isGuided() && step.lesson == m_lesson;
    const bool titled = showsStep && !step.heading.empty();
    m_stepTitle->setProse(step.heading);
    m_stepTitle->setVisible(titled);
    m_figureTitle->setVisible(!titled);
    m_position->setMarkup(QString("%1 / %2").arg(m_guide->index() + 1).arg(m_guide->count()));
    m_controls->prefer(showsStep ? keysOf(step) : QStringList{"view"});
    if (m_cards->isAncestorOf(focusWidget()))
        m_canvas->setFocus();
    m_cards->setVisible(showsStep && (step.prediction || step.challenge));
    m_cards->showCards();
}

void Presenter::page(int direction) {
    m_veil->hint({});
    m_canvas->setFocus();
    Guide& guide = *m_guide;
    const int next = guide.index() + direction;
    if (m_veil->isBlank()) {
        m_veil->toggleBlank();
    } else if (!isGuided() || guide.step().lesson != m_lesson || (direction < 0 && guide.choice())) {
        m_course.setMode(Course::Mode::Guide);
        guide.goTo(guide.index());
    } else if (direction > 0 && guide.awaitsChoice()) {
        guide.commit(m_cards->pickedChoice().value_or(guide.step().prediction->answer));
    } else if (0 <= next && next < guide.count()) {
        guide.goTo(next);
    }
}

void Presenter::resizeEvent(QResizeEvent*) {
    setTextScale(*this, std::max(0.5, scaleToFit(unmagnifiedScreen, size())));
    m_cards->setFixedWidth(std::min(width() * 34 / 100, scaledFor(this, 360)));
    m_veil->setGeometry(rect());
}

} // namespace hillock
