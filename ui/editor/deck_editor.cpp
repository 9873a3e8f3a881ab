#include "ui/editor/deck_editor.h"

#include "core/bad_input.h"
#include "core/tr.h"
#include "ui/editor/deck_text.h"
#include "ui/theme/column.h"
#include "ui/theme/rule.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QtConcurrentRun>

namespace hillock {
namespace {

/// The text is read once typing has stopped for this long.
constexpr int pauseMilliseconds = 250;

} // namespace

DeckEditor::DeckEditor(MainWindow& window)
    : QDockWidget(Tr::tr("Deck editor"), &window),
      m_window(window),
      m_course(window.course()),
      m_text(new DeckText),
      m_headline(new QLabel),
      m_message(new QLabel),
      m_goToFault(new QPushButton(Tr::tr("Go to the line"))) {
    setObjectName("editor");
    setFeatures(NoDockWidgetFeatures);
    toggleViewAction()->setVisible(false);
    setTitleBarWidget(newButtons());
    setWidget(new QWidget);
    auto* row = new QHBoxLayout(widget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_text, 1);
    row->addWidget(new Rule(Qt::Vertical));
    row->addWidget(newMessages());
    window.addDockWidget(Qt::BottomDockWidgetArea, this);
    hide();

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &DeckEditor::readInBackground);
    connect(&m_reader, &QFutureWatcherBase::finished, this, [this] {
        // While the pause runs, the text is already another.
        if (!m_pause.isActive() && m_guide && m_reader.future().isValid())
            showReading(m_reader.future().takeResult());
    });
    connect(&m_texCheck, &TexCheck::refused, this, &DeckEditor::showFault);
    connect(m_text, &DeckText::textChanged, this, &DeckEditor::takeText);
    // Queued, because the cursor reports a keystroke before the text does.
    connect(m_text, &DeckText::cursorPositionChanged, this, &DeckEditor::followCursor, Qt::QueuedConnection);
    connect(&m_course, &Course::progressed, this, &DeckEditor::followCourse);
    connect(&window.session(), &Session::figureChanged, this, &DeckEditor::showStatus);
    connect(&window.session(), &Session::currentChanged, this, &DeckEditor::showStatus);
}

QWidget* DeckEditor::newButtons() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 0, 12, 0);
    const auto add = [&](const QString& text, const QString& tip, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, m_text, qOverload<>(&QWidget::setFocus));
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(Tr::tr("Add step"), Tr::tr("Makes the figure a new step, after this one"),
        [this] { apply(addStep); });
    add(Tr::tr("Update scene"), Tr::tr("Makes the figure this step's scene"), [this] { apply(updateScene); });
    add(Tr::tr("Insert prediction"), Tr::tr("Asks a question whose answer is the figure"),
        [this] { apply(insertPrediction); });
    add(Tr::tr("Insert challenge"), Tr::tr("Sets a task whose solution is the figure"),
        [this] { apply(insertChallenge); });
    row->addStretch();
    add(Tr::tr("Show scene"), Tr::tr("Sets the figure to this step's scene"), [this] {
        m_course.setMode(Course::Mode::Guide);
        m_course.guide().showScene();
    });
    add(Tr::tr("Save"), Tr::tr("Saves the deck"), [this] { m_window.files().save(); });
    add(Tr::tr("Done"), Tr::tr("Hides the editor. The deck stays open"), [this] { hide(); });

    auto* bar = new QWidget;
    auto* rows = new QVBoxLayout(bar);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addWidget(new Rule(Qt::Horizontal));
    rows->addLayout(row);
    rows->addWidget(new Rule(Qt::Horizontal));
    return bar;
}

QWidget* DeckEditor::newMessages() {
    auto* content = new QWidget;
    auto* rows = new QVBoxLayout(content);
    m_headline->setObjectName("editor headline");
    m_message->setObjectName("editor message");
    for (QLabel* label : {m_headline, m_message}) {
        label->setFont(textFont(type::small, label == m_headline));
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        rows->addWidget(label);
    }
    rows->insertWidget(1, m_goToFault, 0, Qt::AlignLeft);
    rows->addStretch();
    connect(m_goToFault, &QPushButton::clicked, this, [this] {
        m_text->goToLine(m_faultLine);
        m_text->setFocus();
    });
    auto* column = new Column(content);
    column->setFixedWidth(300);
    return column;
}

void DeckEditor::open() {
    if (isHidden()) {
        show();
        m_window.resizeDocks({this}, {m_window.height() * 3 / 10}, Qt::Vertical);
    }
    m_window.showGuide(true);
    if (m_course.mode() != Course::Mode::Guide)
        m_course.setMode(Course::Mode::Guide);
    followCourse();
    m_text->setFocus();
}

void DeckEditor::openAt(const Revision& start) {
    open();
    m_text->revise(start);
}

void DeckEditor::apply(Operation operation) {
    open(); // Taking the focus also enters a number that is still being typed.
    const LessonState& figure = m_window.session().current();
    try {
        m_text->revise(operation(m_text->text(), m_text->line(), figure.lesson(), figure.values()));
        m_pause.start(0);
    } catch (const BadInput& bad) {
        // A reading that arrived later would wipe the advice away.
        m_pause.stop();
        m_reader.setFuture({});
        showReading(readDraft(m_known, m_text->line()));
        m_headline->setText(Tr::tr("Not yet"));
        m_message->setText(bad.message());
    }
}

void DeckEditor::followCourse() {
    if (!m_course.document())
        hide();
    // A deck that is only being shown is not laid out.
    if (!m_course.document() || (isHidden() && !m_guide) || m_changing)
        return;
    const QScopedValueRollback changing(m_changing, true);
    Guide& guide = m_course.guide();
    const QString& text = m_course.document()->text;
    const bool isAnother = m_guide != &guide;
    if (isAnother) {
        m_text->load(text);
        m_faultLine = 0;
    } else if (text != m_known) {
        const int line = m_text->line();
        m_text->change(text);
        m_text->goToLine(line);
    }
    if (isAnother || text != m_known) {
        m_endsLinesWithReturn = text.contains("\r\n");
        m_texCheck.stop();
        m_pause.start(0);
    }
    if (isAnother || guide.index() != m_step)
        m_text->goToLine(guide.step().line);
    m_guide = &guide;
    m_known = text;
    m_step = guide.index();
    showStatus();
}

void DeckEditor::takeText() {
    if (m_changing || !m_guide)
        return;
    QString text = m_text->text();
    if (m_endsLinesWithReturn)
        text.replace('\n', "\r\n");
    if (text == m_known) // Highlighting counts as a change too.
        return;
    m_known = text;
    m_texCheck.stop();
    m_pause.start(pauseMilliseconds);
    m_course.editDocument(text);
}

void DeckEditor::readInBackground() {
    if (m_reader.isRunning())
        m_pause.start(pauseMilliseconds);
    else
        m_reader.setFuture(QtConcurrent::run(readDraft, m_known, m_text->line()));
}

void DeckEditor::showReading(Reading reading) {
    const QScopedValueRollback changing(m_changing, true);
    if (reading.deck) {
        m_step = isHidden() ? m_step : stepAtLine(*reading.deck, m_text->line());
        m_course.guide().setDeck(std::move(*reading.deck), m_step);
    }
    showFault(reading.faultLine, reading.fault);
    if (m_faultLine == 0)
        m_texCheck.start(m_course.guide().step(), m_known);
}

void DeckEditor::showFault(int line, const QString& cause) {
    m_faultLine = line;
    m_fault = cause;
    m_text->markFault(line);
    showStatus();
}

void DeckEditor::followCursor() {
    // Until the text has been read, the steps are not where the deck says.
    if (isHidden() || !m_guide || m_pause.isActive() || m_reader.isRunning())
        return;
    if (const int step = stepAtLine(m_course.guide().deck(), m_text->line()); step != m_step) {
        m_step = step;
        m_course.guide().turnTo(step);
    }
    if (m_faultLine == 0)
        m_texCheck.start(m_course.guide().step(), m_known);
}

void DeckEditor::showStatus() {
    if (isHidden() || !m_guide)
        return;
    const Step& step = m_course.guide().step();
    const LessonState& figure = m_window.session().current();
    m_goToFault->setVisible(m_faultLine > 0);
    if (m_faultLine > 0) {
        m_headline->setText(Tr::tr("⚠ Line %1").arg(m_faultLine));
        m_message->setText(m_fault);
    } else if (step.lesson == &figure.lesson() && step.scene == figure.values()) {
        m_headline->setText(Tr::tr("The figure is step %1's scene").arg(m_step + 1));
        m_message->setText(
            Tr::tr("Type under the # title, in Markdown with $TeX$. Then change the figure, or pick "
                   "another lesson, for the next step or for a question's answer."));
    } else {
        m_headline->setText(Tr::tr("The figure is not step %1's scene").arg(m_step + 1));
        m_message->setText(
            Tr::tr("Keep it as a new step, as this step's scene, or as the answer to a prediction or "
                   "a challenge. “Show scene” goes back."));
    }
}

} // namespace hillock
