#pragma once

#include <QSet>
#include <QString>

#include <optional>

namespace hillock {

enum class ChallengeState { Open, Solved, Shown };

/// How far a student has come in one lesson or deck.
struct Place {
    int step = 0;
    std::optional<int> choice; ///< The prediction committed to on this step.
    QSet<QString> done;        ///< Titles, which outlast a change in the order of the steps.
    double shareDone = 0;      ///< Kept so that a tab can show it without reading its guide.
    int problem = 0;
    int problemsSolved = 0;
    ChallengeState challenge = ChallengeState::Open; ///< Of this step.
};

} // namespace hillock
