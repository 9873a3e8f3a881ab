#include "core/practice/practice.h"

#include "core/bad_input.h"
#include "core/practice/problem_kinds.h"
#include "core/text/read_numbers.h"
#include "core/tr.h"

namespace hillock {

bool Problem::isAnsweredBy(const QString& typed) const {
    if (std::holds_alternative<bool>(answer.content()))
        return Field{.key = Tr::tr("Answer"), .kind = Kind::Switch}.read(typed) == answer;
    const auto wanted = answer.cells();
    const Vector given =
        wanted.size() == 1 ? vec({readNumber(QString(typed).remove(u'°'))}) : readVector(typed);
    if (given.size() != wanted.size())
        throw BadInput(Tr::tr("The answer has %1 entries. Put commas between them.").arg(wanted.size()));
    return (given - wanted.col(0)).cwiseAbs().maxCoeff() <= 0.0051;
}

bool hasPractice(const Lesson& lesson) {
    return problemKinds().contains(lesson.id);
}

Problem practiceProblem(const Lesson& lesson, int number) {
    const std::vector<ProblemKind>& kinds = problemKinds().at(lesson.id);
    Random random(number);
    const Setting setting = kinds[number % kinds.size()](random);
    const Values scene = lesson.with(setting.scene);
    const Value answer = *lesson.result(setting.resultKey).get(lesson.compute(scene, ignoreProgress));
    const auto* truth = std::get_if<bool>(&answer.content());
    const QString stated = truth == nullptr ? '$' + asTex(answer.cells().col(0)) + '$'
                           : *truth         ? Tr::tr("yes")
                                            : Tr::tr("no");
    return {setting.question, Tr::tr("%1\n\nSo the answer is %2.").arg(setting.method, stated), scene,
            answer};
}

} // namespace hillock
