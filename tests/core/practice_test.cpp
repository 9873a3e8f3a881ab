#include "core/lessons/lessons.h"
#include "core/practice/practice.h"
#include "tests/core/support.h"

#include <QSet>

using namespace hillock;
using namespace hillock::testing;

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void problemsVaryAndHaveWholeAnswers() {
        for (const Lesson& lesson : lessons()) {
            QSet<QString> questions;
            for (int number = 0; hasPractice(lesson) && number < 200; ++number) {
                const Problem problem = practiceProblem(lesson, number);
                questions << problem.question;
                QVERIFY2(
                    (problem.answer.cells() - problem.answer.cells().array().round().matrix()).isZero(1e-9),
                    qPrintable(problem.question));
                QCOMPARE(practiceProblem(lesson, number).question, problem.question);
            }
            QVERIFY(!hasPractice(lesson) || questions.size() > 150);
        }
    }

    void theWorkingOfARankAgreesWithTheLesson() {
        for (int number = 1; number < 200; number += 2) {
            const Problem problem = practiceProblem(findLesson("network"), number);
            QCOMPARE(problem.answer.number(), problem.working.contains("adds a new direction") ? 3 : 2);
        }
    }

    void answersAreMarkedAsTyped() {
        const Problem vector{.answer = vec({0.5, -2})};
        QVERIFY(vector.isAnsweredBy("(1/2, −2)"));
        QVERIFY(!vector.isAnsweredBy("0.5, 2"));
        QVERIFY(refusalOf([&] { vector.isAnsweredBy("3"); }).contains("2 entries"));
        QVERIFY(Problem{.answer = 45}.isAnsweredBy("45°"));
        QVERIFY(!Problem{.answer = 45}.isAnsweredBy("45.1"));
        QVERIFY(Problem{.answer = false}.isAnsweredBy("No"));
    }
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "practice_test.moc"
