#pragma once

#include "core/bad_input.h"
#include "core/lesson/common_fields.h"
#include "core/lesson/lesson.h"
#include "core/tr.h"

// The one place where a lesson's own Inputs and Results structs are turned into the general Lesson.
namespace hillock {

/// A row of a lesson's table of inputs: a member of its Inputs struct, and what there is to say about it.
template <class Inputs>
struct InputRow {
    Field field;
    std::function<Value(const Inputs&, const Field&)> get;
    std::function<void(Inputs&, const Field&, const Value&)> set;

    template <class T>
    InputRow(T Inputs::* member, Field description) : field(std::move(description)) {
        describe<T>();
        get = [member](const Inputs& inputs, [[maybe_unused]] const Field& about) -> Value {
            if constexpr (std::is_enum_v<T>)
                return about.choices.at(static_cast<size_t>(inputs.*member)).key;
            else
                return inputs.*member;
        };
        set = [member](Inputs& inputs, [[maybe_unused]] const Field& about, const Value& value) {
            if constexpr (std::is_enum_v<T>)
                inputs.*member = static_cast<T>(about.choiceIndex(value.text()));
            else if constexpr (std::is_same_v<T, int>)
                inputs.*member = static_cast<int>(value.number());
            else if constexpr (std::is_same_v<T, QList<int>>)
                inputs.*member = value.indices();
            else
                inputs.*member = std::get<T>(value.content());
        };
    }

private:
    template <class T>
    void describe() {
        if constexpr (std::is_enum_v<T>) {
            field.kind = Kind::Choice;
        } else if constexpr (std::is_same_v<T, bool>) {
            field.kind = Kind::Switch;
        } else if constexpr (std::is_same_v<T, int>) {
            field.whole = true;
        } else if constexpr (std::is_same_v<T, QString>) {
            field.kind = Kind::Text;
        } else if constexpr (std::is_same_v<T, QStringList>) {
            field.kind = Kind::Names;
        } else if constexpr (std::is_same_v<T, Vector>) {
            field.kind = Kind::List;
        } else if constexpr (std::is_same_v<T, Matrix>) {
            field.kind = Kind::Table;
        } else if constexpr (std::is_same_v<T, Picture>) {
            field.kind = Kind::Picture;
        } else if constexpr (std::is_same_v<T, QList<int>>) {
            field.kind = Kind::Indices;
            field.whole = true;
            field.length.min = 0;
        }
    }
};

/// A row of a lesson's table of results. Members that only feed the picture need no row.
template <class Results>
struct ResultRow : ResultField {
    template <class T>
    ResultRow(T Results::* member, QString name, QString sentence)
        : ResultField{std::move(name), std::move(sentence), [member](const Outcome& outcome) {
                          return erased(std::any_cast<const Results&>(outcome.results).*member);
                      }} {}

private:
    template <class T>
    static Maybe<Value> erased(const T& result) {
        return Value(result);
    }
    template <class T>
    static Maybe<Value> erased(const Maybe<T>& result) {
        return result ? erased(*result) : Undefined{result.reason()};
    }
};

template <class Inputs, class Results>
struct Definition {
    QString id;
    QString title;
    std::vector<InputRow<Inputs>> inputs;
    std::vector<ResultRow<Results>> results;
    std::vector<Preset> presets;
    /// Pure: the same inputs give the same results. Wrap one that reports no progress in quick().
    std::function<Results(const Inputs&, const Progress&)> compute;
    /// Throws BadInput for inputs that are each allowed but do not go together.
    void (*check)(const Inputs&) = [](const Inputs&) {};
    /// After an edit in the window, makes the inputs that depend on it follow.
    void (*adjust)(Inputs& next, const Inputs& before) = [](Inputs&, const Inputs&) {};
    /// Whether computing would take more than a few milliseconds, and so must leave the GUI thread.
    bool (*isHeavy)(const Inputs&) = [](const Inputs&) { return false; };
};

template <class Inputs, class Results>
auto quick(Results (*compute)(const Inputs&)) {
    return [compute](const Inputs& inputs, const Progress&) { return compute(inputs); };
}

template <class Inputs, class Results>
Lesson define(Definition<Inputs, Results> definition) {
    const auto d = std::make_shared<const Definition<Inputs, Results>>(std::move(definition));
    const auto typed = [d](const Values& values) {
        Inputs inputs;
        for (const auto& row : d->inputs)
            row.set(inputs, row.field, values[row.field.key]);
        return inputs;
    };
    const auto erased = [d](const Inputs& inputs) {
        Values values;
        for (const auto& row : d->inputs)
            values[row.field.key] = row.get(inputs, row.field);
        return values;
    };

    Lesson lesson{.id = d->id,
                  .title = d->title,
                  .results = {d->results.begin(), d->results.end()},
                  .presets = d->presets,
                  .defaults = erased(Inputs{})};
    for (const auto& row : d->inputs)
        lesson.fields.push_back(row.field);
    lesson.checkTogether = [=](const Values& values) { d->check(typed(values)); };
    lesson.isHeavy = [=](const Values& values) { return d->isHeavy(typed(values)); };
    lesson.adjust = [=](const Values& next, const Values& before) {
        Inputs inputs = typed(next);
        d->adjust(inputs, typed(before));
        return erased(inputs);
    };
    lesson.compute = [=](const Values& values, const Progress& progress) {
        Inputs inputs = typed(values);
        Results results = d->compute(inputs, progress);
        return Outcome{values, std::move(inputs), std::move(results)};
    };
    return lesson;
}

} // namespace hillock
