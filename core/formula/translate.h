#pragma once

#include "core/formula/formula.h"

namespace hillock::formula {

/// A formula in muparser's strict spelling, in which variable i of `used` is called v0, v1 …
struct Translation {
    QString strict;
    QStringList used;
    QStringList functions; ///< Those that it calls.
};

/// Throws BadInput for what is not a formula, and for what muparser would silently misread.
Translation translate(const QString& text, const QStringList& variables, Formula::Mode mode);

} // namespace hillock::formula
