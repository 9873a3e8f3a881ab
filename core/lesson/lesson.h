#pragma once

#include "core/lesson/field.h"
#include "core/lesson/progress.h"
#include "core/maybe.h"

#include <any>

namespace hillock {

/// One computation: a lesson's Inputs struct, and the Results struct that came from it.
struct Outcome {
    Values values;
    std::any inputs;
    std::any results;
};

struct ResultField {
    QString key;
    QString help;
    std::function<Maybe<Value>(const Outcome&)> get;
};

struct Preset {
    QString name;
    Edit changes; ///< From the defaults.
};

/// A lesson with its types erased, as the window and the command line see it. Made by define().
/// Whatever returns Values has checked them, and throws BadInput if they are refused.
struct Lesson {
    QString id;
    QString title;
    std::vector<Field> fields;
    std::vector<ResultField> results;
    std::vector<Preset> presets;
    Values defaults;

    std::function<void(const Values&)> checkTogether;
    std::function<Values(const Values& next, const Values& before)> adjust;
    std::function<bool(const Values&)> isHeavy;
    std::function<Outcome(const Values&, const Progress&)> compute;

    /// Throws BadInput, with the keys that exist, for one that does not.
    const Field& field(const QString& key) const;
    const ResultField& result(const QString& key) const;

    /// The defaults with exactly these changes, as a script asks for.
    Values with(const Edit& edit) const;
    /// A change made in the window, where the inputs that depend on it follow.
    Values edited(const Values& before, const Edit& edit) const;
    Values withPreset(const Values& before, const Preset& preset) const;
};

} // namespace hillock
