#pragma once

#include "ui/course/guide.h"
#include "ui/guide/card.h"

namespace hillock {

/// The step's question: first its choices, and after the student commits, what was right and why.
class PredictionCard : public Card {
public:
    PredictionCard(Guide& guide, int textSize);

private:
    void ask(Guide& guide);
    void explain(const Prediction& prediction, int choice);
};

} // namespace hillock
