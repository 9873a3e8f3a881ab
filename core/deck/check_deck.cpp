#include "core/deck/bad_line.h"
#include "core/deck/deck.h"

namespace hillock {

QStringList checkStep(const Step& step) {
    const auto outcome = [&](const Values& values) { return step.lesson->compute(values, ignoreProgress); };
    const auto solves = [&](const Outcome& state) {
        return step.challenge && step.challenge->goal.isMet(state);
    };
    QStringList faults;
    if ((step.hasOwnScene || step.challenge) && solves(outcome(step.scene)))
        faults << Tr::tr("The challenge is already solved when its step opens.");
    else if (step.prediction && solves(outcome(step.revealed())))
        faults << Tr::tr("The challenge is already solved by the prediction's reveal.");
    if (step.challenge) {
        const Maybe<bool> verdict = step.challenge->goal.verdict(outcome(step.solved()));
        if (!verdict || !*verdict)
            faults << Tr::tr("The solution does not solve the challenge. %1").arg(verdict.reason()).trimmed();
    }
    return faults;
}

QStringList checkDeck(const Deck& deck, const QString& name) {
    QStringList faults;
    for (const Step& step : deck.steps)
        for (const QString& fault : checkStep(step))
            faults << BadLine(step.challenge->line, fault).in(name);
    return faults;
}

} // namespace hillock
