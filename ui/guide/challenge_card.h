#pragma once

#include "ui/course/guide.h"
#include "ui/guide/card.h"

namespace hillock {

/// The step's task, with its hint and its solution each a click away.
class ChallengeCard : public Card {
public:
    ChallengeCard(Guide& guide, int textSize);
};

} // namespace hillock
