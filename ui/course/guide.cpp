#include "ui/course/guide.h"

#include "core/tr.h"
#include "ui/text/markup.h"

namespace hillock {
namespace {

bool namesInBold(const Prose& prose, const QString& name) {
    return std::ranges::any_of(prose.blocks, [&](const ProseBlock& block) {
        return std::ranges::any_of(block.runs,
                                   [&](const ProseRun& run) { return run.bold && run.text == name; });
    });
}

/// Whether the last edit was a preset, and not one that the challenge sends the student to.
bool tookShortcut(const Challenge& challenge, const LessonState& state, const QString& lastEdit) {
    return std::ranges::any_of(state.lesson().presets, [&](const Preset& preset) {
        return plainText(preset.name) == lastEdit && !namesInBold(challenge.task, lastEdit) &&
               !namesInBold(challenge.hint, lastEdit) &&
               state.lesson().withPreset(state.values(), preset) == state.values();
    });
}

} // namespace

Guide::Guide(Session& session, Deck deck, Place& place)
    : m_session(session), m_deck(std::move(deck)), m_place(place) {
    keepPlaceInDeck();
    // The goal must hold for a moment, so that sweeping a handle past it solves nothing.
    m_atRest.setSingleShot(true);
    m_atRest.setInterval(200);
    connect(&m_atRest, &QTimer::timeout, this, &Guide::checkChallenge);
}

void Guide::keepPlaceInDeck() {
    m_place.step = std::clamp(m_place.step, 0, count() - 1);
    if (choice() &&
        (!step().prediction || *choice() < 0 || *choice() >= std::ssize(step().prediction->choices)))
        m_place.choice.reset();
}

void Guide::setDeck(Deck deck, int i) {
    m_deck = std::move(deck);
    turnTo(i);
}

void Guide::turnTo(int i) {
    if (std::exchange(m_place.step, i) != i)
        m_place.choice.reset();
    keepPlaceInDeck();
    m_place.challenge = ChallengeState::Open;
    emit stepChanged();
}

void Guide::showScene() {
    goTo(index());
}

void Guide::goTo(int i) {
    const auto asksNothing = [this] { return !step().prediction && !step().challenge; };
    const bool movesOn = i == index() + 1;
    if (movesOn && asksNothing())
        markDone();
    m_place.step = std::clamp(i, 0, count() - 1);
    m_place.choice.reset();
    m_place.challenge = ChallengeState::Open;
    m_session.show(*step().lesson);
    // A step that only talks on carries on from whatever the student has made of the figure.
    if (step().hasOwnScene || !movesOn || !asksNothing())
        state().replace(step().scene, Tr::tr("Step %1").arg(index() + 1));
    if (index() == count() - 1 && asksNothing())
        markDone();
    emit stepChanged();
}

void Guide::commit(int choice) {
    m_place.choice = choice;
    m_session.show(*step().lesson);
    state().glideTo(step().revealed(), Tr::tr("Answer"));
    if (!step().challenge)
        markDone();
    emit answered();
}

void Guide::showSolution() {
    m_place.challenge = ChallengeState::Shown;
    m_session.show(*step().lesson);
    state().glideTo(step().solved(), Tr::tr("Solution"));
    m_shownAt = m_session.history().index();
    emit answered();
}

void Guide::retry() {
    m_place.challenge = ChallengeState::Open;
    m_session.show(*step().lesson);
    state().replace(step().revealed(), Tr::tr("Step %1").arg(index() + 1));
    emit answered();
}

void Guide::hideAnswer() {
    const bool atSolution = step().challenge && state().values() == step().solved();
    if (awaitsChoice() && (atSolution || state().values() == step().revealed()))
        showScene();
    else if (atSolution)
        retry();
}

void Guide::setWatching(bool watching) {
    disconnect(m_watch);
    m_atRest.stop();
    if (watching)
        m_watch = connect(&m_session, &Session::figureChanged, &m_atRest, qOverload<>(&QTimer::start));
}

void Guide::checkChallenge() {
    // Undo has taken the solution back, so the card must stop showing it.
    if (m_place.challenge == ChallengeState::Shown && m_session.history().index() < m_shownAt) {
        m_place.challenge = ChallengeState::Open;
        emit answered();
    }
    if (!step().challenge || awaitsChoice() || m_place.challenge != ChallengeState::Open)
        return;
    const auto outcome = state().outcome();
    if (!outcome || outcome->values != state().values() || !step().challenge->goal.isMet(*outcome))
        return;
    if (tookShortcut(*step().challenge, state(), m_session.history().undoText())) {
        m_place.challenge = ChallengeState::Shown;
        m_shownAt = m_session.history().index();
        emit answered();
        return;
    }
    m_place.challenge = ChallengeState::Solved;
    markDone();
}

void Guide::markDone() {
    m_place.done << step().title;
    const auto done = std::ranges::count_if(
        m_deck.steps, [this](const Step& each) { return m_place.done.contains(each.title); });
    m_place.shareDone = static_cast<double>(done) / count();
    emit answered();
}

} // namespace hillock
