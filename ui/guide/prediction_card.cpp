#include "ui/guide/prediction_card.h"

#include "core/tr.h"
#include "ui/math/prose_label.h"
#include "ui/text/markup_label.h"
#include "ui/theme/text_scale.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace hillock {
namespace {

/// A push button is as tall as its text says, and this one's content is a layout.
class ChoiceButton : public QPushButton {
public:
    ChoiceButton(const QString& sign, const Prose& choice, int textSize) {
        auto* words = new ProseLabel(choice, {textSize});
        setAccessibleName(words->text());
        setCheckable(true);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto* row = new QHBoxLayout(this);
        auto* letter = new MarkupLabel(sign, Role::Quiet, {.size = textSize, .bold = true, .fit = 1});
        followFont(*this, [=, this] {
            const int em = scaledFor(this, textSize);
            row->setContentsMargins(em * 2 / 3, em / 2, em / 3, em / 2);
            letter->setFixedWidth(em);
            row->setSpacing(em * 2 / 5);
        });
        row->addWidget(letter, 0, Qt::AlignTop);
        row->addWidget(words, 1);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

PredictionCard::PredictionCard(Guide& guide, int textSize) : Card(textSize) {
    setObjectName("prediction");
    addProse(guide.step().prediction->question);
    if (const auto choice = guide.choice())
        explain(*guide.step().prediction, *choice);
    else
        ask(guide);
}

void PredictionCard::ask(Guide& guide) {
    setHeadline(Tr::tr("Predict first"), false);
    auto* choices = new QButtonGroup(this);
    for (int i = 0; const Prose& choice : guide.step().prediction->choices) {
        auto* button = new ChoiceButton(QChar('A' + i % 26), choice, textSize());
        choices->addButton(button, i++);
        rows().addWidget(button);
    }
    QPushButton* commit = newMainButton(Tr::tr("Find out"));
    commit->setEnabled(false);
    rows().addWidget(commit);
    connect(choices, &QButtonGroup::idToggled, commit, [this, commit] {
        commit->setEnabled(true);
        scrollTo(commit);
    });
    connect(commit, &QPushButton::clicked, &guide, [&guide, choices] { guide.commit(choices->checkedId()); });
}

void PredictionCard::explain(const Prediction& prediction, int choice) {
    const bool right = choice == prediction.answer;
    setHeadline(right ? Tr::tr("✓ That is what happens") : Tr::tr("Not what happens"), true);
    const auto addVerdict = [&](const QString& sign, int i) {
        auto* button = new ChoiceButton(sign, prediction.choices.at(i), textSize());
        button->setChecked(i == prediction.answer);
        button->setFocusPolicy(Qt::NoFocus);
        button->setAttribute(Qt::WA_TransparentForMouseEvents);
        rows().addWidget(button);
        if (!prediction.why.at(i).empty())
            addProse(prediction.why.at(i));
    };
    if (!right)
        addVerdict("✗", choice);
    addVerdict("{text:✓}", prediction.answer);
}

} // namespace hillock
