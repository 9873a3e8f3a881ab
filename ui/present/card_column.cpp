#include "ui/present/card_column.h"

#include "ui/guide/challenge_card.h"
#include "ui/guide/prediction_card.h"
#include "ui/theme/text_scale.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace hillock {

QWidget* CardColumn::newCards(int textSize) {
    Guide& guide = m_course.guide();
    auto* cards = new QWidget;
    cards->setBackgroundRole(QPalette::Base);
    cards->setFont(font());
    auto* rows = new QVBoxLayout(cards);
    rows->setContentsMargins(QMargins(2, 4, 14, 10) * textScale(this));
    rows->setSpacing(scaledFor(this, 10));
    if (guide.step().prediction)
        rows->addWidget(new PredictionCard(guide, textSize));
    if (guide.step().challenge && !guide.awaitsChoice())
        rows->addWidget(new ChallengeCard(guide, textSize));
    rows->addStretch();
    return cards;
}

void CardColumn::showCards() {
    m_builtFor = size();
    int textSize = type::heading;
    std::unique_ptr<QWidget> cards(newCards(textSize));
    while (textSize > type::small && cards->heightForWidth(width()) > height())
        cards.reset(newCards(--textSize));
    replace(cards.release());
}

std::optional<int> CardColumn::pickedChoice() const {
    const auto* choices = widget()->findChild<QButtonGroup*>();
    return choices != nullptr && choices->checkedId() >= 0 ? std::optional(choices->checkedId())
                                                           : std::nullopt;
}

void CardColumn::resizeEvent(QResizeEvent* event) {
    Column::resizeEvent(event);
    if (size() != m_builtFor) // A scroll bar that comes or goes is no reason.
        showCards();
}

} // namespace hillock
