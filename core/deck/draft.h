#pragma once

#include "core/deck/deck.h"

// What an editor does to a deck's text, whose lines end in '\n'. An author's prose and comments always stay.
namespace hillock {

/// What a text that is being written reads as.
struct Reading {
    std::optional<Deck> deck; ///< None if the text cannot be read.
    int faultLine = 0;        ///< 0 if nothing is wrong.
    QString fault;
};

/// Also tries the challenge of the step at `line`, where that is quick.
Reading readDraft(const QString& text, int line);
/// The position of the step that holds this line. Lines above the first heading count as the first step's.
int stepAtLine(const Deck& deck, int line);

/// A deck's new text, and the words in it that the author will want to type over.
struct Revision {
    QString text;
    qsizetype selectionStart = 0;
    qsizetype selectionLength = 0;
};

/// A deck whose one step shows these inputs.
Revision newDeck(const Lesson& lesson, const Values& values);

// Each of these takes the figure on show, and works on the step at `line`.
// They throw BadInput that says what to do first.

/// After that step, with only the inputs that differ from their defaults. Later steps keep their scenes.
Revision addStep(const QString& text, int line, const Lesson& lesson, const Values& values);
Revision updateScene(const QString& text, int line, const Lesson& lesson, const Values& values);
/// Its reveal leads from the step's scene to the figure.
Revision insertPrediction(const QString& text, int line, const Lesson& lesson, const Values& values);
/// The figure is its solution, and meets a goal that the step's scene and reveal do not.
Revision insertChallenge(const QString& text, int line, const Lesson& lesson, const Values& values);

} // namespace hillock
