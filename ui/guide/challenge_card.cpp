#include "ui/guide/challenge_card.h"

#include "core/tr.h"
#include "ui/theme/folding_row.h"
#include "ui/theme/icons.h"

#include <QPushButton>
#include <QToolButton>

namespace hillock {

ChallengeCard::ChallengeCard(Guide& guide, int textSize) : Card(textSize) {
    setObjectName("challenge");
    const Challenge& challenge = *guide.step().challenge;
    const bool open = guide.challenge() == ChallengeState::Open;
    const bool solved = guide.challenge() == ChallengeState::Solved;
    setHeadline(open     ? Tr::tr("Your turn")
                : solved ? Tr::tr("✓ Challenge solved")
                         : Tr::tr("Here is one way"),
                solved);
    addProse(challenge.task);
    // Afterwards the hint stays as the explanation, where it must not read as an order.
    Prose words = challenge.hint;
    if (solved && !words.empty()) {
        ProseRuns& runs = words.blocks.front().runs;
        runs.insert(runs.begin(), {.text = Tr::tr("One way:") + ' ', .bold = true});
    }
    QWidget* hint = addProse(words, Role::Quiet);
    hint->setVisible(!open && !challenge.hint.empty());

    auto* buttons = new FoldingRow;
    rows().addLayout(buttons);
    const auto addButton = [&](const QString& text) {
        auto* button = new QPushButton(text);
        buttons->addWidget(button);
        return button;
    };
    if (!open) {
        connect(addButton(solved ? Tr::tr("Try again") : Tr::tr("Now try it yourself")),
                &QPushButton::clicked, &guide, &Guide::retry);
        return;
    }
    if (!challenge.hint.empty()) {
        QPushButton* toggle = addButton(Tr::tr("Hint"));
        toggle->setCheckable(true);
        connect(toggle, &QPushButton::toggled, hint, [this, hint, toggle](bool shown) {
            hint->setVisible(shown);
            scrollTo(toggle);
        });
    }
    connect(addButton(Tr::tr("Show me")), &QPushButton::clicked, &guide, &Guide::showSolution);
    auto* startOver = new QToolButton;
    startOver->setIcon(themedIcon("reset"));
    startOver->setText(Tr::tr("Start over"));
    startOver->setToolTip(Tr::tr("Start this challenge over"));
    startOver->setAutoRaise(true);
    buttons->addWidget(startOver);
    connect(startOver, &QToolButton::clicked, &guide, &Guide::retry);
}

} // namespace hillock
