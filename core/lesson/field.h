#pragma once

#include "core/lesson/value.h"
#include "core/limits.h"
#include "core/math/range.h"
#include "core/math/stops.h"

namespace hillock {

/// What an input holds. A List is a vector and a Table a matrix.
/// Indices are distinct whole numbers that count from 1, such as the lesioned neurons.
enum class Kind { Switch, Number, Choice, Text, Names, List, Indices, Table, Picture };

struct Choice {
    QString key;
    QString label;
};

/// All there is to say about one input. Controls, the command line and the reference are made from this.
struct Field {
    QString key;
    QString label;                            ///< Beside its control; may hold markup.
    QString help;                             ///< One plain sentence.
    Range range{-limits::size, limits::size}; ///< Of a number, or of each entry.
    Stops slider;                             ///< The useful part of the range.
    bool onlyStops = false;                   ///< Refuses values between the slider's stops.
    bool whole = false;                       ///< Refuses fractions. Set for you on int members.
    Range length{1, limits::entries};         ///< Entries in a list, or along each side of a matrix.
    std::vector<Choice> choices; ///< In the order of the member's enum; or the built-in pictures.
    bool keptByPresets = false;  ///< For how things are shown, such as the view or the camera.
    Kind kind = Kind::Number;    ///< Set for you from the member's type.

    /// The value that a user means by `text`. Throws BadInput with the key and what is allowed.
    Value read(const QString& text) const;
    /// Text that reads back as `value`.
    QString write(const Value& value) const;
    /// Throws BadInput with the key and what is allowed.
    void check(const Value& value) const;
    /// For example "a number from 0.1 to 100".
    QString allowed() const;
    /// The position of a choice, or −1.
    int choiceIndex(const QString& choice) const;
};

} // namespace hillock
