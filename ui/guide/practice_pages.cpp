#include "ui/guide/practice_pages.h"

#include "core/bad_input.h"
#include "core/tr.h"
#include "ui/guide/card.h"
#include "ui/math/prose_label.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/column.h"
#include "ui/theme/text_scale.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace hillock {
namespace {

class ProblemCard : public Card {
public:
    explicit ProblemCard(Course& course)
        : Card(type::large),
          m_course(course),
          m_problem(course.problem()),
          m_verdict(new MarkupLabel({}, Role::Text, {.size = type::heading})) {
        setHeadline(Tr::tr("Work it out"), false);
        addProse(readProse(m_problem.question));
        auto* row = new QHBoxLayout;
        rows().addLayout(row);
        if (std::holds_alternative<bool>(m_problem.answer.content()))
            addYesAndNo(*row);
        else
            addField(*row);
        auto* giveUp = new QPushButton(Tr::tr("Show me"));
        row->addWidget(giveUp);
        connect(giveUp, &QPushButton::clicked, this, [this] { m_course.closeProblem(false); });
        m_verdict->setObjectName("verdict");
        m_verdict->setMinimumHeight(2 * type::large);
        rows().addWidget(m_verdict);
    }

private:
    void addYesAndNo(QBoxLayout& row) {
        for (const bool yes : {true, false}) {
            auto* button = new QPushButton(yes ? Tr::tr("Yes") : Tr::tr("No"));
            button->setAccessibleDescription(accessibleDescription());
            if (yes)
                setFocusProxy(button);
            row.addWidget(button, 1);
            // With two choices, a second try would be no test.
            connect(button, &QPushButton::clicked, this,
                    [this, yes] { m_course.closeProblem(m_problem.isAnsweredBy(yes ? "yes" : "no")); });
        }
    }

    void addField(QBoxLayout& row) {
        auto* field = new QLineEdit;
        field->setAccessibleName(Tr::tr("Your answer"));
        field->setAccessibleDescription(accessibleDescription());
        field->setPlaceholderText(m_problem.answer.cells().size() == 1
                                      ? Tr::tr("A number")
                                      : Tr::tr("Numbers, with commas between"));
        followFont(*this, [this, field] { field->setFont(textFont(scaledFor(this, type::heading))); });
        field->setTextMargins(8, 2, 8, 2);
        setFocusProxy(field);
        QPushButton* check = newMainButton(Tr::tr("Check"));
        row.addWidget(field, 1);
        row.addWidget(check);
        connect(field, &QLineEdit::returnPressed, check, &QPushButton::click);
        connect(check, &QPushButton::clicked, this, [this, field] {
            try {
                if (m_problem.isAnsweredBy(field->text()))
                    m_course.closeProblem(true);
                else
                    m_verdict->setMarkup(Tr::tr("%1 is not it. Try again, or see how it is done.")
                                             .arg(marked(Role::Text, literal(field->text().left(40)))));
            } catch (const BadInput& bad) {
                m_verdict->setMarkup(literal(bad.message()));
            }
            field->setAccessibleDescription(m_verdict->text() + ' ' + accessibleDescription());
            scrollTo(m_verdict);
        });
    }

    Course& m_course;
    Problem m_problem;
    MarkupLabel* m_verdict;
};

class WorkingCard : public Card {
public:
    WorkingCard(Course& course, int textSize) : Card(textSize) {
        setHeadline(course.wasRight() ? Tr::tr("✓ Right") : Tr::tr("How it is done"), course.wasRight());
        addProse(readProse(course.problem().question));
        addProse(readProse(course.problem().working));
    }
};

} // namespace

QWidget* newProblemSheet(Course& course) {
    auto* sheet = new QWidget;
    auto* card = new ProblemCard(course);
    followFont(*card, [card] { card->setMaximumWidth(scaledFor(card, 560)); });
    auto* row = new QHBoxLayout;
    row->addWidget(card);
    auto* layout = new QVBoxLayout(sheet);
    layout->addStretch(2);
    layout->addLayout(row);
    layout->addStretch(3);
    auto* column = new Column(sheet);
    column->setFocusProxy(card);
    return column;
}

QWidget* newPracticePage(Course& course, int textSize) {
    auto* content = new QWidget;
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins(16, 0, 14, 12);
    rows->setSpacing(12);
    const Place& place = course.place();
    rows->addWidget(new MarkupLabel(
        place.problem == 0 ? Tr::tr("Your first problem")
                           : Tr::tr("%1 of %2 solved").arg(place.problemsSolved).arg(place.problem),
        Role::Quiet, {.size = textSize - 1}));
    auto* page = new Column(content);
    if (course.awaitsAnswer()) {
        rows->addWidget(
            new MarkupLabel(Tr::tr("Work in your head or on paper. The figure comes back with the answer."),
                            Role::Text, {.size = textSize}));
    } else {
        auto* working = new WorkingCard(course, textSize);
        rows->addWidget(working);
        QPushButton* next = newMainButton(Tr::tr("Next problem"));
        next->setAccessibleDescription(working->accessibleName());
        rows->addWidget(next);
        page->setFocusProxy(next);
        QObject::connect(next, &QPushButton::clicked, &course, &Course::nextProblem);
    }
    rows->addStretch();
    return page;
}

} // namespace hillock
