#pragma once

#include "core/deck/goal.h"
#include "core/deck/prose.h"

// A .hillock file: a built-in guide, an instructor's deck or a saved scene. See docs/file-format.md.
namespace hillock {

constexpr int deckFormat = 1;
constexpr int mostSteps = 1000;

struct Prediction {
    int line = 0;
    Prose question;
    std::vector<Prose> choices;
    int answer = 0;         ///< The position of the right choice, from 0.
    std::vector<Prose> why; ///< One for each choice. Any may be empty.
    Edit reveal;            ///< What changes once the student has committed.
};

struct Challenge {
    int line = 0;
    Prose task;
    Goal goal;
    Prose hint;    ///< May be empty.
    Edit solution; ///< From Step::revealed().
};

struct Step {
    QString title; ///< Plain text.
    Prose heading; ///< The title with its TeX and emphasis.
    int line = 0;
    Prose prose;
    const Lesson* lesson = nullptr; ///< Never null in a deck that was read.
    Values scene;                   ///< Every input.
    bool hasOwnScene = false;       ///< If not, `lesson` and `scene` are those of the step before.
    std::optional<Prediction> prediction;
    std::optional<Challenge> challenge;

    /// The scene after the prediction's reveal, if there is one.
    Values revealed() const;
    /// That, after the challenge's solution: what "Show me" shows.
    Values solved() const;
};

struct Deck {
    QString title;
    std::vector<Step> steps; ///< At least one.
};

/// Throws BadLine.
Deck parseDeck(const QString& text);
/// Throws BadInput that reads "NAME, line 12: cause".
Deck readDeck(const QString& text, const QString& name);
/// As above, from a file or a resource.
Deck openDeck(const QString& path);
/// Where the lesson's built-in guide is.
QString guidePath(const Lesson& lesson);

/// A deck of one step that reads back as exactly these inputs.
QString writeScene(const Lesson& lesson, const Values& values);

/// Computes each state of the step, and says what is wrong with its challenge.
QStringList checkStep(const Step& step);
/// Computes every step, and tries each challenge before and after its solution.
/// Returns the faults, each as "NAME, line 12: cause".
QStringList checkDeck(const Deck& deck, const QString& name);

} // namespace hillock
