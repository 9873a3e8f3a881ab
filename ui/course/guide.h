#pragma once

#include "core/deck/deck.h"
#include "ui/course/place.h"
#include "ui/state/session.h"

#include <QTimer>

namespace hillock {

/// A walk through a deck: it sets each step's scene, takes predictions, and watches challenges.
class Guide : public QObject {
    Q_OBJECT

public:
    Guide(Session& session, Deck deck, Place& place);

    const Deck& deck() const { return m_deck; }
    int count() const { return static_cast<int>(m_deck.steps.size()); }
    int index() const { return m_place.step; }
    const Step& step() const { return m_deck.steps.at(index()); }
    bool isDone(int i) const { return m_place.done.contains(m_deck.steps.at(i).title); }
    /// These two are for a deck that is being edited: step `i` is shown, and the figure stays as it is.
    void setDeck(Deck deck, int i);
    void turnTo(int i);
    /// Sets the figure to this step's scene, whatever has been made of it.
    void showScene();

    /// Sets the figure up for that step, as one undo step, with its question open again.
    void goTo(int i);

    std::optional<int> choice() const { return m_place.choice; }
    bool awaitsChoice() const { return step().prediction && !choice(); }
    /// The figure then moves to the answer.
    void commit(int choice);

    ChallengeState challenge() const { return m_place.challenge; }
    /// Solves the challenge in the figure. That does not count as done.
    void showSolution();
    void retry();
    /// Goes back to the question if the figure stands at its answer.
    void hideAnswer();
    /// Challenges are checked only while their guide is on show.
    void setWatching(bool watching);

signals:
    void stepChanged();
    /// A prediction was made, a challenge's state changed, or a step is done.
    void answered();

private:
    LessonState& state() const { return m_session.state(*step().lesson); }
    void keepPlaceInDeck();
    void checkChallenge();
    void markDone();

    Session& m_session;
    Deck m_deck;
    Place& m_place;
    int m_shownAt = 0; ///< The place in the history at which a solution was shown.
    QTimer m_atRest;
    QMetaObject::Connection m_watch;
};

} // namespace hillock
