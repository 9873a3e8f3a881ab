#pragma once

#include <QStringList>

#include <optional>

namespace hillock {

/// A live result under the figure.
struct Readout {
    QString caption;  ///< What it means. Markup.
    QString text;     ///< Markup, on one or two lines, for a result in words.
    double share = 1; ///< Of the strip's width, relative to the others.
    QStringList tex;  ///< One or two lines, shown in place of `text`.

    /// What it says, whichever way it was written.
    QString markup() const;
};

/// A typeset formula with live numbers. ui/math/tex.h says how to write its lines.
Readout texReadout(const QString& caption, const QStringList& lines, double share = 1);

/// A mark that a term of a formula stands for, or one bar, dot or cell of it.
struct Tie {
    /// From "id" or "id#part".
    explicit Tie(const QString& written);

    QString markId;
    std::optional<int> part;
};

} // namespace hillock
