#include "ui/guide/guide_page.h"

#include "core/lessons/lessons.h"
#include "core/tr.h"
#include "ui/guide/challenge_card.h"
#include "ui/guide/prediction_card.h"
#include "ui/guide/step_bar.h"
#include "ui/math/prose_label.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/column.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>

namespace hillock {

GuidePage::GuidePage(Course& course, int textSize)
    : m_course(course),
      m_guide(course.guide()),
      m_textSize(textSize),
      m_position(new MarkupLabel({}, Role::Quiet, {.size = textSize - 1, .fit = 1})),
      m_scroller(new Column),
      m_back(new QPushButton(Tr::tr("Back"))),
      m_next(new QPushButton) {
    auto* top = new QVBoxLayout;
    top->setContentsMargins(16, 0, 12, 0);
    top->setSpacing(2);
    top->addWidget(m_position);
    top->addWidget(new StepBar(m_guide));
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(16, 0, 16, 12);
    buttons->addWidget(m_back, 2);
    buttons->addWidget(m_next, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_scroller, 1);
    layout->addLayout(buttons);

    connect(m_back, &QPushButton::clicked, this, [this] { m_guide.goTo(m_guide.index() - 1); });
    connect(m_next, &QPushButton::clicked, this, &GuidePage::moveOn);
    connect(&m_guide, &Guide::stepChanged, this, [this] { showStep(true); });
    connect(&m_guide, &Guide::answered, this, [this] { showStep(false); });
    showStep(true);
}

void GuidePage::moveOn() {
    if (m_guide.index() + 1 < m_guide.count())
        m_guide.goTo(m_guide.index() + 1);
    else
        m_course.session().show(*(m_guide.step().lesson + 1));
}

void GuidePage::showStep(bool fromTop) {
    const Step& step = m_guide.step();
    const QString position = Tr::tr("Step %1 of %2").arg(m_guide.index() + 1).arg(m_guide.count());
    m_position->setMarkup(m_course.document() && !m_guide.deck().title.isEmpty()
                              ? position + " · " + literal(m_guide.deck().title)
                              : position);

    auto* content = new QWidget;
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins(16, 4, 14, 4);
    rows->setSpacing(m_textSize * 2 / 3);
    auto* heading = new ProseLabel(step.heading, {.size = m_textSize * 5 / 4, .bold = true});
    rows->addWidget(heading);
    rows->addWidget(new ProseLabel(step.prose, {m_textSize}));
    QWidget* latest = nullptr;
    if (step.prediction)
        rows->addWidget(latest = new PredictionCard(m_guide, m_textSize));
    if (step.challenge && !m_guide.awaitsChoice())
        rows->addWidget(latest = new ChallengeCard(m_guide, m_textSize));
    const bool last = m_guide.index() + 1 == m_guide.count();
    const bool settled =
        !m_guide.awaitsChoice() && (!step.challenge || m_guide.challenge() != ChallengeState::Open);
    if (last && settled && !m_course.document() && step.lesson == &lessons().back()) {
        const QString words = Tr::tr("**That was the last lesson.** You have come back to where you began: "
                                     "a neuron that weighs, adds and squashes. "
                                     "Now open **Explore** in any lesson, and ask a question of your own.");
        rows->addWidget(latest = new ProseLabel(readProse(words), {m_textSize}));
    }
    rows->addStretch();

    const bool leadsOn = !m_course.document() && step.lesson != &lessons().back();
    const bool hadFocus = m_next->hasFocus() || m_scroller->isAncestorOf(QApplication::focusWidget());
    m_back->setEnabled(m_guide.index() > 0);
    // A button that is disabled with the focus on it would pass that on to the figure.
    QPushButton* waiting = !last || leadsOn ? m_next : m_back;
    if (hadFocus && waiting == m_back)
        m_back->setFocus();
    m_next->setEnabled(waiting == m_next);
    m_next->setText(last && leadsOn ? Tr::tr("Next lesson") : Tr::tr("Next"));
    m_next->setDefault(settled);
    // The focus waits here, so this is where a screen reader learns what has changed.
    QStringList news{position, heading->text()};
    for (const QWidget* card : content->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        news << card->accessibleName();
    news.removeAll(QString());
    m_back->setAccessibleDescription({});
    waiting->setAccessibleDescription(news.join(". "));
    if (m_scroller->isAncestorOf(QApplication::focusWidget()))
        m_next->setFocus();
    QScrollBar* bar = m_scroller->verticalScrollBar();
    const int scrolled = bar->value();
    m_scroller->replace(content, fromTop ? nullptr : latest);
    // A step that is being edited stays where its author has scrolled it, once it has been laid out.
    if (std::exchange(m_shownStep, m_guide.index()) == m_guide.index() && fromTop)
        QTimer::singleShot(0, content, [bar, scrolled] { bar->setValue(scrolled); });
}

} // namespace hillock
