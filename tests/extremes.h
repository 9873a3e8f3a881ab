#pragma once

#include "core/bad_input.h"
#include "core/lesson/lesson.h"

namespace hillock::testing {

/// Awkward values for one input: its limits, zeros, every choice, the shortest and the longest list.
inline std::vector<Value> extremesOf(const Field& field, const Value& usual) {
    const auto lengths = {static_cast<int>(std::max(1.0, field.length.min)),
                          static_cast<int>(field.length.max)};
    const auto numbers = {field.range.min, field.range.max, field.range.clamp(0),
                          field.range.clamp(field.whole ? 1 : 1e-9)};
    const auto wavy = [&](int rows, int columns) -> Matrix {
        return Matrix::NullaryExpr(rows, columns, [&](Eigen::Index i, Eigen::Index j) {
            return field.range.clamp(std::round(3 * std::sin(1.0 + i * i + 7 * j * (i + 1))));
        });
    };
    std::vector<Value> values;
    if (field.kind == Kind::Switch)
        values = {!usual.truth()};
    if (field.kind == Kind::Number)
        values.assign(numbers.begin(), numbers.end());
    if (field.kind == Kind::Choice)
        for (const Choice& choice : field.choices)
            values.emplace_back(choice.key);
    if (field.kind == Kind::Picture)
        values = {Picture(field.choices.back().key), Picture(Matrix::Zero(1, 1)), Picture(wavy(5, 5))};
    if (field.kind == Kind::Indices)
        values = {QList<int>(), QList<int>{1}};
    if (field.kind == Kind::List || field.kind == Kind::Table) {
        const auto add = [&](const Matrix& m) {
            values.push_back(field.kind == Kind::List ? Value(m.col(0)) : Value(m));
        };
        for (const double number : numbers)
            add(Matrix::Constant(usual.cells().rows(), usual.cells().cols(), number));
        for (const int length : lengths)
            add(wavy(length, length));
    }
    return values;
}

/// An edit for each of the lesson's views, or an empty one if it has only one.
inline std::vector<Edit> viewsOf(const Lesson& lesson) {
    if (!lesson.defaults.contains("view"))
        return {Edit()};
    std::vector<Edit> edits;
    for (const Choice& view : lesson.field("view").choices)
        edits.push_back({{"view", view.key}});
    return edits;
}

struct Scene {
    QString name;
    Values values;
};

/// The defaults, each preset, and each extreme of each input that the lesson accepts as an edit.
inline std::vector<Scene> scenesOf(const Lesson& lesson) {
    std::vector<Scene> scenes{{"defaults", lesson.defaults}};
    for (const Preset& preset : lesson.presets)
        scenes.push_back({preset.name, lesson.with(preset.changes)});
    for (const Field& field : lesson.fields) {
        for (const Value& value : extremesOf(field, lesson.defaults[field.key])) {
            try {
                if (field.key != "view" && field.key != "seed")
                    scenes.push_back({field.key + '=' + field.write(value).left(24),
                                      lesson.edited(lesson.defaults, {{field.key, value}})});
            } catch (const BadInput&) {
                continue; // It does not go with the other defaults.
            }
        }
    }
    return scenes;
}

} // namespace hillock::testing
