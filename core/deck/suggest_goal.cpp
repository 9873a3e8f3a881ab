#include "core/deck/suggest_goal.h"

#include "core/bad_input.h"
#include "core/tr.h"

namespace hillock {
namespace {

/// Asks for the target to within about a tenth of the way there, in round numbers.
GoalSuggestion goalNear(const QString& name, double start, double target) {
    const double gap = std::abs(target - start);
    const double unit = std::pow(10, std::floor(std::log10(gap / 10)));
    const double tolerance = std::floor(gap / 10 / unit + 1e-9) * unit;
    const double rounded = std::round(target / unit) * unit;
    const auto written = [](double number) { return QString::number(number + 0.0, 'g', 12); };
    const QString offset =
        rounded == 0 ? QString() : (rounded > 0 ? " - " : " + ") + written(std::abs(rounded));
    return {QString("abs(%1%2) < %3").arg(name, offset, written(tolerance)),
            Tr::tr("Bring `%1` to about %2.").arg(name, written(rounded).replace('-', u'−'))};
}

/// For the entry that has moved most, or else for one that is new.
std::optional<GoalSuggestion> goalForEntry(const QString& key, const Value& before, const Value& after) {
    const auto from = before.cells();
    const auto to = after.cells();
    if (to.size() == 0)
        return {};
    Matrix start = to + to.cwiseAbs().cwiseMax(1);
    const auto rows = std::min(from.rows(), to.rows());
    const auto columns = std::min(from.cols(), to.cols());
    start.topLeftCorner(rows, columns) = from.topLeftCorner(rows, columns);
    Eigen::Index row = 0;
    Eigen::Index column = 0;
    constexpr double roundingError = 1e-8;
    if ((to - start).cwiseAbs().maxCoeff(&row, &column) < roundingError)
        return {};
    QString name = key;
    if (!std::holds_alternative<double>(after.content()))
        name += QString("_%1").arg(row + 1);
    if (std::holds_alternative<Matrix>(after.content()))
        name += QString("_%1").arg(column + 1);
    return goalNear(name, start(row, column), to(row, column));
}

std::optional<GoalSuggestion> goalFor(const QString& key, const Value& before, const Value& after) {
    if (const auto* truth = std::get_if<bool>(&after.content()))
        return GoalSuggestion{key + (*truth ? " == 1" : " == 0"),
                              (*truth ? Tr::tr("Make `%1` true.") : Tr::tr("Make `%1` false.")).arg(key)};
    const auto* picture = std::get_if<Picture>(&after.content());
    if (picture == nullptr && !std::holds_alternative<QString>(after.content()))
        return goalForEntry(key, before, after);
    const QString word = picture != nullptr ? picture->name() : after.text();
    return GoalSuggestion{key + '_' + QString(word).replace('-', '_') + " == 1",
                          Tr::tr("Make `%1` %2.").arg(key, word)};
}

} // namespace

std::optional<GoalSuggestion> suggestGoal(const Step& step, const Values& solved) {
    const Lesson& lesson = *step.lesson;
    const Outcome opening = lesson.compute(step.scene, ignoreProgress);
    const Outcome before = step.prediction ? lesson.compute(step.revealed(), ignoreProgress) : opening;
    const Outcome after = lesson.compute(solved, ignoreProgress);
    const auto separates = [&](const QString& formula) {
        try {
            const Goal goal(lesson, formula);
            return goal.isMet(after) && !goal.isMet(before) && !goal.isMet(opening);
        } catch (const BadInput&) {
            return false; // Free text, such as a name, makes no formula.
        }
    };
    // A single number, such as an error, says more than one entry of many.
    std::vector<ResultField> candidates;
    for (const bool single : {true, false})
        for (const ResultField& result : lesson.results)
            if (const Maybe<Value> value = result.get(after); value && (value->cells().size() <= 1) == single)
                candidates.push_back(result);
    for (const Field& input : lesson.fields)
        candidates.push_back({input.key, input.help, [&input](const Outcome& outcome) -> Maybe<Value> {
                                  return outcome.values[input.key];
                              }});
    for (const ResultField& candidate : candidates) {
        const Maybe<Value> from = candidate.get(before);
        const Maybe<Value> to = candidate.get(after);
        auto suggestion = to ? goalFor(candidate.key, from ? *from : Value(), *to) : std::nullopt;
        if (suggestion && separates(suggestion->goal)) {
            suggestion->meaning = candidate.help;
            return suggestion;
        }
    }
    return {};
}

} // namespace hillock
