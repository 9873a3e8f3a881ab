#include "core/formula/formula.h"
#include "tests/core/support.h"

#include <clocale>
#include <numbers>

using namespace hillock;
using namespace hillock::testing;

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatStudentsType_data() {
        QTest::addColumn<double>("atThree");
        // Values from Python.
        const std::vector<std::pair<const char*, double>> rows{{"-3^2", -9},
                                                               {"2^3^2", 512},
                                                               {"log(e)", 1},
                                                               {"2t", 6},
                                                               {"sin (t)", 0.1411200080598672},
                                                               {"−t", -3},
                                                               {"cos(2t)", 0.960170286650366},
                                                               {"Cos[2*t]", 0.960170286650366},
                                                               {"t**2", 9},
                                                               {"-t²", -9},
                                                               {"2πt", 18.84955592153876},
                                                               {"e^-t", 0.049787068367863944},
                                                               {"2^-t^2", 0.001953125},
                                                               {"2^-1*t", 1.5},
                                                               {"1/-t*6", -2},
                                                               {"(t+1)(t-1)", 8},
                                                               {"t(t+1)", 12},
                                                               {"t sin(t)", 0.4233600241796016},
                                                               {"2e-1t", 0.6},
                                                               {"2e-t", 2.43656365691809},
                                                               {".5 t", 1.5},
                                                               {"1--t", 4},
                                                               {"1---t", -2},
                                                               {"+-+t", -3},
                                                               {"1e20/1e19", 10},
                                                               {"max(0, 1 - t, -2)", 0},
                                                               {"step(t-3)", 1},
                                                               {"ArcTan[1]", 0.7853981633974483},
                                                               {"t-1-1", 1},
                                                               {"t/3/2", 0.5}};
        for (const auto& [text, value] : rows)
            QTest::newRow(text) << value;
    }

    void readsWhatStudentsType() {
        QFETCH(double, atThree);
        COMPARE_NEAR(Formula(QTest::currentDataTag(), {"t"})(3), atThree, 1e-14);
    }

    void piHasAllItsDigits() { QVERIFY(Formula("pi", {})(0) == std::numbers::pi); }

    void explainsWhatItRefuses_data() {
        QTest::addColumn<QString>("cause");
        const std::vector<std::pair<const char*, const char*>> rows{{"0,5*t", "0.5"},
                                                                    {"sin(0,5)", "0.5"},
                                                                    {"max((0,5))", "0.5"},
                                                                    {"t=5", "= sign"},
                                                                    {"t+=5", "= sign"},
                                                                    {"cos(t", "never closed"},
                                                                    {"t)", "never opened"},
                                                                    {"cos t", "brackets"},
                                                                    {"sin^2(t)", "brackets"},
                                                                    {"x+1", "Use t, pi, e"},
                                                                    {"foo(t)", "sqrt"},
                                                                    {"t+", "missing after"},
                                                                    {"*t", "missing in front"},
                                                                    {"cos()", "missing in front"},
                                                                    {"2 3", "operator"},
                                                                    {"1.2.3", "operator"},
                                                                    {"1e999", "too large"},
                                                                    {"t>1", "no meaning"},
                                                                    {"|t|", "abs"},
                                                                    {"t?1:2", "no meaning"},
                                                                    {" ", "empty"}};
        for (const auto& [text, cause] : rows)
            QTest::newRow(text) << cause;
    }

    void explainsWhatItRefuses() {
        QFETCH(QString, cause);
        const QString refusal = refusalOf([] { return Formula(QTest::currentDataTag(), {"t"}); });
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void takesAThousandCharactersAndNoMore() {
        QCOMPARE(Formula(QString(499, '(') + "-t" + QString(499, ')'), {"t"})(2), -2);
        QVERIFY(refusalOf([] { return Formula(QString(1001, '1'), {}); }).contains("1000"));
    }

    void aMissingValueStaysMissing() {
        for (const char* text : {"1/(t+1)", "sqrt(t)", "max(0, log(t))", "step(sqrt(t))", "t^0.5"})
            QVERIFY2(!std::isfinite(Formula(text, {"t"})(-1)), text);
    }

    void aGermanLocaleChangesNothing() {
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
        const double value = Formula("0.098t", {"t"})(1);
        QVERIFY(std::setlocale(LC_ALL, "C") != nullptr);
        QCOMPARE(value, 0.098);
    }

    void aGoalComparesTheValuesThatItNames() {
        const Formula goal("abs(dot) < 0.05 && x_1^2 + x_2^2 >= 1", {"x_2", "x_1", "w_1", "dot"},
                           Formula::Mode::Goal);
        QCOMPARE(goal.used(), QStringList({"dot", "x_1", "x_2"}));
        QCOMPARE(goal(std::array{-0.01, -1.0, 2.0}), 1);
        QCOMPARE(goal(std::array{-0.01, 0.5, 0.5}), 0);
        QCOMPARE(goal(std::array{0.06, -1.0, 2.0}), 0);
    }

    void variablesMayBeCalledLikeFunctions() {
        const Formula goal("sum == sum(W_1_2, w_1_2) || e ≠ 0 && 0", {"sum", "W_1_2", "w_1_2", "e"},
                           Formula::Mode::Goal);
        QCOMPARE(goal(std::array{5.0, 2.0, 3.0, 1.0}), 1);
        QCOMPARE(goal(std::array{6.0, 2.0, 3.0, 1.0}), 0);
    }

    void aGoalNeverAssignsListsOrChains() {
        for (const char* text : {"x = 1", "x > 1, x < 2", "0 < x < 1", "x & 1"})
            QVERIFY2(!refusalOf([&] { return Formula(text, {"x"}, Formula::Mode::Goal); }).isEmpty(), text);
    }

    void anyTextIsReadOrExplained() {
        const QStringList pieces = QString("t 2 .5 e - + * / ^ ( ) , max( sin( < == && = \"").split(' ');
        QVERIFY(holds([&] {
            QString text;
            for (int count = anyInt(1, 6); count > 0; --count)
                text += pieces[anyInt(0, pieces.size() - 1)] + ' ';
            // muparser itself is never left to find the fault.
            RC_ASSERT(!refusalOf([&] {
                           return Formula(text, {"t"}, Formula::Mode::Goal);
                       }).contains("cannot be read"));
        }));
    }
};

QTEST_GUILESS_MAIN(FormulaTest)
#include "formula_test.moc"
