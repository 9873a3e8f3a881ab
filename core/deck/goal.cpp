#include "core/deck/goal.h"

#include "core/bad_input.h"
#include "core/formula/formula.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace hillock {

/// What a name in a goal stands for: `W_1_2` is the input W with the ending "1_2".
struct GoalName {
    QString key;
    QString ending;
    const Field* input = nullptr;
    const ResultField* result = nullptr;
};

namespace {

QString asEnding(QString choice) {
    return choice.replace('-', '_');
}

/// The input or result with the longest key that the name starts with.
GoalName lookUp(const Lesson& lesson, const QString& name) {
    GoalName best;
    const auto beats = [&](const QString& key) {
        return key.size() > best.key.size() && (name == key || name.startsWith(key + '_'));
    };
    for (const ResultField& result : lesson.results)
        if (beats(result.key))
            best = {result.key, name.mid(result.key.size() + 1), nullptr, &result};
    for (const Field& input : lesson.fields)
        if (beats(input.key))
            best = {input.key, name.mid(input.key.size() + 1), &input};
    return best;
}

/// Refuses an ending that does not suit the input. A result's shape is known only once it is computed.
void checkEnding(const GoalName& named, const QString& name) {
    const Field& input = *named.input;
    QStringList examples;
    QString pattern = "(?!)";
    if (input.kind == Kind::Number || input.kind == Kind::Switch) {
        examples << input.key;
        pattern = "";
    } else if (input.kind == Kind::List || input.kind == Kind::Indices) {
        examples << input.key + "_1";
        pattern = R"([1-9]\d*)";
    } else if (input.kind == Kind::Table) {
        examples << input.key + "_1_2";
        pattern = R"([1-9]\d*_[1-9]\d*)";
    }
    for (const Choice& choice : input.choices)
        examples << input.key + '_' + asEnding(choice.key);
    if (!examples.contains(name) && !named.ending.contains(QRegularExpression('^' + pattern + '$')))
        throw BadInput(examples.isEmpty()
                           ? Tr::tr("%1 is not a number.").arg(name)
                           : Tr::tr("%1 is not a number. Write %2.").arg(name, examples.join(", ")));
}

Maybe<double> numberIn(const Value& value, const GoalName& named) {
    if (const auto* truth = std::get_if<bool>(&value.content()); truth && named.ending.isEmpty())
        return *truth ? 1 : 0;
    if (const auto* word = std::get_if<QString>(&value.content()); word && !named.ending.isEmpty())
        return asEnding(*word) == named.ending ? 1 : 0;
    if (const auto* picture = std::get_if<Picture>(&value.content()))
        return asEnding(picture->name()) == named.ending ? 1 : 0;

    const QStringList place = named.ending.split('_', Qt::SkipEmptyParts);
    const int indices = std::holds_alternative<Matrix>(value.content())   ? 2
                        : std::holds_alternative<Vector>(value.content()) ? 1
                                                                          : 0;
    const int row = place.value(0, "1").toInt() - 1;
    const int column = place.value(1, "1").toInt() - 1;
    const auto cells = value.cells();
    if (place.size() != indices || row < 0 || column < 0 || row >= cells.rows() || column >= cells.cols())
        return Undefined{named.ending.isEmpty() ? Tr::tr("%1 is not one number.").arg(named.key)
                                                : Tr::tr("%1 has no entry %2.").arg(named.key, named.ending)};
    return cells(row, column);
}

/// The names in `text` that the lesson knows, and then its keys, which a refusal can offer.
QStringList variablesFor(const Lesson& lesson, const QString& text) {
    static const QRegularExpression word(R"([A-Za-z]\w*)");
    QStringList names;
    for (const QRegularExpressionMatch& match : word.globalMatch(text.left(limits::characters)))
        if (!lookUp(lesson, match.captured()).key.isEmpty())
            names << match.captured();
    for (const Field& input : lesson.fields)
        names << input.key;
    for (const ResultField& result : lesson.results)
        names << result.key;
    names.removeDuplicates();
    return names;
}

} // namespace

struct Goal::Parsed {
    Formula formula;
    std::vector<GoalName> names; ///< In the order of Formula::used.
};

Goal::Goal(const Lesson& lesson, const QString& text) {
    try {
        Parsed parsed{Formula(text, variablesFor(lesson, text), Formula::Mode::Goal)};
        for (const QString& name : parsed.formula.used()) {
            parsed.names.push_back(lookUp(lesson, name));
            if (parsed.names.back().input != nullptr)
                checkEnding(parsed.names.back(), name);
        }
        m_parsed = std::make_shared<const Parsed>(std::move(parsed));
    } catch (const BadInput& bad) {
        throw BadInput("goal", bad.message());
    }
}

Maybe<bool> Goal::verdict(const Outcome& outcome) const {
    std::vector<double> numbers;
    for (const GoalName& named : m_parsed->names) {
        const Maybe<Value> value =
            named.result != nullptr ? named.result->get(outcome) : Maybe<Value>(outcome.values[named.key]);
        if (!value)
            return Undefined{Tr::tr("%1 is undefined. %2").arg(named.key, value.reason())};
        const Maybe<double> number = numberIn(*value, named);
        if (!number)
            return Undefined{number.reason()};
        numbers.push_back(*number);
    }
    const double truth = m_parsed->formula(numbers);
    if (!std::isfinite(truth))
        return Undefined{Tr::tr("The goal has no value here.")};
    return truth != 0;
}

bool Goal::isMet(const Outcome& outcome) const {
    const Maybe<bool> met = verdict(outcome);
    return met && *met;
}

} // namespace hillock
