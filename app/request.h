#pragma once

#include "app/options.h"
#include "core/deck/deck.h"

namespace hillock {

/// The lesson that the command line names, and its inputs.
struct Request {
    const Lesson& lesson;
    Values values;
    std::optional<Deck> deck; ///< The file, or the lesson's guide if an option needs it.
    QString deckPath;
    QString deckText; ///< Kept, since a pipe can be read only once.
    int step = 0;     ///< From 0. The lesson and its inputs start from this step's scene.
};

/// Checks all the settings together. Throws BadInput.
Request readRequest(const Options& options);

} // namespace hillock
