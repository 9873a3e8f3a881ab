#include "core/files/read_file.h"
#include "core/text/read_numbers.h"
#include "tests/core/support.h"

#include <QScopeGuard>

#include <clocale>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// Empty if `read` gives what is expected from every text; otherwise the texts that fail, and how.
template <class Read>
QString misread(Read read, const Matrix& expected, const QStringList& texts) {
    QString faults;
    for (const QString& text : texts) {
        Matrix got;
        const QString refusal = refusalOf([&] { got = read(text); });
        if (!refusal.isEmpty() || got.rows() != expected.rows() || got.cols() != expected.cols() ||
            got != expected)
            faults += '\n' + text + " -> " + (refusal.isEmpty() ? "other numbers" : refusal);
    }
    return faults;
}

/// The same for texts that must be refused, each with a part of its message.
template <class Read>
QString misrefused(Read read, const QList<std::pair<QString, QString>>& cases) {
    QString faults;
    for (const auto& refused : cases) {
        const QString refusal = refusalOf([&] { read(refused.first); });
        if (!refusal.contains(refused.second) || !refusal.endsWith('.'))
            faults += '\n' + refused.first.left(60) + " -> " + refusal;
    }
    return faults;
}

Matrix numberAsMatrix(const QString& text) {
    return mat({{readNumber(text)}});
}

} // namespace

#define VERIFY_NONE(faults)                                                                                  \
    if (const QString found = (faults); !found.isEmpty())                                                    \
    QFAIL(qPrintable(found))

class ReadNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void numbers() {
        VERIFY_NONE(
            misread(numberAsMatrix, mat({{2.5}}),
                    {"2.5", "2,5", " +2.5\n", "5/2", "5 / 2", "25e-1", "25*^-1", "2.5`", "0.25`20.*^1",
                     "0.25×10^1", "[2.5]", "{{2.5}}", "\"2,5\"", "x = 2.5;", "ans =\n\n  2.5000\n",
                     "gain\r\n2,5\r\n", "\u00a02.5", "np.float64(2.5)", "2.500"}));
        VERIFY_NONE(misread(numberAsMatrix, mat({{-0.125}}), {"−0,125", "-.125", "–1/8", "-1,25E−01"}));
        VERIFY_NONE(
            misread(numberAsMatrix, mat({{1234.5}}), {"1,234.5", "1.234,5", "1\u00a0234,5", "1'234.5"}));
        VERIFY_NONE(misread(numberAsMatrix, mat({{1e6}}), {"1,000,000", "1.000.000", "1*^6", "1.e6"}));
    }

    void refusedNumbers() {
        VERIFY_NONE(misrefused(readNumber, {{"1,000", "ambiguous. Write 1000 for thousands, or 1 for"},
                                            {"-12,345", "ambiguous"},
                                            {"", "no number"},
                                            {"abc", "“abc” is not a number"},
                                            {"nan", "not a number"},
                                            {"1e999", "not a number"},
                                            {"[\" \"]", "not a number"},
                                            {"[\" /2\"]", "not a number"},
                                            {"1/0", "not a number"},
                                            {"1/2/3", "not a number"},
                                            {"1 1/2", "not a number"},
                                            {"1,2,3", "not a number"},
                                            {"50%", "not a number"},
                                            {"0x10", "not a number"},
                                            {"Sqrt[2]", "not a number"},
                                            {"[2,5]", "2 numbers"}}));
    }

    void vectors() {
        VERIFY_NONE(misread(readVector, vec({2, 5}),
                            {"2,5",
                             "2, 5",
                             "2 5",
                             "2;5",
                             "2\t5\n",
                             "2\n5",
                             "(2,5)",
                             "(2|5)",
                             "[2;5]",
                             "{2,5}",
                             "[[2],[5]]",
                             "[[2, 5]]",
                             "[\n  2,\n  5\n]",
                             "[2\n,5]",
                             "2,5,",
                             "x = 2, 5",
                             "2,\t5",
                             "2\u00a05",
                             "[\"2\", \"5\"]",
                             "Week 2\n2\n5",
                             "(mV)\n2\n5",
                             "array([2, 5])",
                             "[np.int64(2), np.int64(5)]"}));
        VERIFY_NONE(misread(readVector, vec({1.5, 2}),
                            {"1,5;2", "1,5\t2", "1,5 2", "(1,5; 2)", "1,5\n2\n", "x\r\n1,5\r\n2,0\r\n",
                             "\"1,5\",2", "3/2, 2", "1,500;2,0", "1,5;\n2;\n"}));
        VERIFY_NONE(misread(readVector, vec({1, 2, 3, 4, 5}), {"[1. 2. 3.\n 4. 5.]", "[1, 2,\n 3, 4, 5]"}));
        VERIFY_NONE(misread(readVector, Vector(), {"", " \n", "[]", "{}", "()", "array([], dtype=float64)"}));
    }

    void refusedVectors() {
        VERIFY_NONE(misrefused(readVector, {{"[1 2; 3 4]", "2 rows and 2 columns"},
                                            {"[1 2\n3 4]", "2 rows and 2 columns"},
                                            {"x,y\n1,2\n3,4", "2 rows and 2 columns"},
                                            {"0,05", "“0,05” is ambiguous"},
                                            {"[0,05]", "ambiguous"},
                                            {"0,85, 1,7", "“0,85” is ambiguous"},
                                            {"1 000", "ambiguous"},
                                            {"100\u00a0200", "ambiguous"},
                                            {"1,250;2", "“1,250” in row 1, column 1 is ambiguous"},
                                            {"1.250;2,5", "“1.250” in row 1, column 1 is ambiguous"},
                                            {"nan\n1\n2", "“nan” in row 1, column 1"},
                                            {"#DIV/0!\n1\n2", "row 1, column 1"},
                                            {"1.2.3\n1\n2", "row 1, column 1"},
                                            {"x = 1\n2\n3", "row 1, column 1"},
                                            {"1,,2", "row 1, column 2 is missing"},
                                            {"[1,,2]", "row 1, column 2 is missing"},
                                            {"[1 - 2]", "row 1, column 2"},
                                            {"[1.+2.j 3.+0.j]", "row 1, column 1"},
                                            {"[0 1 2 ... 8 9]", "left out"}}));
    }

    void matrices() {
        const Matrix expected = mat({{1.5, -2}, {3, 4000}});
        VERIFY_NONE(misread(readMatrix, expected,
                            {"[[1.5,-2],[3,4e3]]", "[\r\n [\r\n  1.5,\r\n  -2\r\n ],\r\n [3, 4000]\r\n]",
                             "W = {{3/2, -2.}, {3`, 4*^3}};", "{{1.5,-2},{3,40\\\n00}} // MatrixForm",
                             "Out[3]= {{1.5, −2}, {+3, 4000}}", "MatrixForm[{{1.5,-2},{3,4000}}]",
                             "[1.5 -2; 3 4000]", "W = [1.5, -2 % first\n  3, 4000];", "[1.5 -2;\n 3 4000;\n]",
                             "1.5 -2; 3 4000", "1.5, -2;\n3, 4000;", "[[1.5 -2.]\n [3. 4000.]]",
                             "W = np.array([[1.5, -2], [3, 4000]], dtype=np.float32)", "((1.5,-2),(3,4000))",
                             "[1.5, -2]\n[3, 4000]", "Week 2 weights\n[1.5 -2; 3 4000]"}));
        VERIFY_NONE(misread(readMatrix, expected,
                            {"1.5\t-2\n3\t4000\n", "1.5,-2\r3,4000\r", "\ufeff1,5;-2\r\n3;4000\r\n",
                             "sep=;\n1,5;-2\n3;4000", "\"1.5\",\"-2\"\n\"3\",\"4,000.00\"", "1,5 -2\n3 4000",
                             "| a | b |\n|---|---|\n| 1.5 | -2 |\n| 3 | 4000 |", "1.5\u00a0-2\n3\u00a04000",
                             "Weights; week 2\n\nx1,x2\n1.5,-2\n,\n3,4000\n,\n", ";1.5;-2;;\n;3;4000;;",
                             "Week 2 weights\n1.5 -2\n3 4000", "\"two\nlines\",x [mV]\n1.5,-2\n3,4000",
                             "Neuron 1\tNeuron 2\n1,5\t-2\n3\t4\u00a0000", "\t1.5  -2 \n\t3  4000"}));
        VERIFY_NONE(misread(readMatrix, expected,
                            {">> W\n\nW =\n\n   1.5000  -2.0000\n   3.0000  4000\n\n",
                             "```python\n[[1.5, -2], [3, 4000]]\n```\n"}));
        VERIFY_NONE(misread(readMatrix, mat({{1, 2}, {3, 4}}), {"1,2\n3,4", "Column 1,Column 2\n1,2\n3,4"}));
        VERIFY_NONE(misread(readMatrix, mat({{1, 2, 3}, {4, 5, 6}}), {"Week 2 weights\n1 2 3\n4 5 6"}));
        VERIFY_NONE(misread(readMatrix, Matrix(), {"[]", "", "[[]]"}));
    }

    void refusedMatrices() {
        VERIFY_NONE(
            misrefused(readMatrix, {{"[[1,2],[3]]", "row 2, column 2 is missing"},
                                    {"[[1,2],[]]", "row 2, column 1 is missing"},
                                    {"title\n\n,1,2\n,3,", "row 4, column 3 is missing"},
                                    {"1\t\t2\n3\t4\t5", "row 1, column 2 is missing"},
                                    {"a,b\n1,2\n3,inf", "“inf” in row 3, column 2"},
                                    {"abc 2\n3 4", "“abc” in row 1, column 1"},
                                    {"nan nan\n3 4", "“nan” in row 1, column 1"},
                                    {"first 1 2\n3 4", "“first” in row 1, column 1"},
                                    {"1,2\nTotal,3", "“Total” in row 2, column 1"},
                                    {"[[1 2]\n ...\n [3 4]]", "left out"},
                                    {"1,2;3,4", "ambiguous"},
                                    {"[[1,2],[3,4]", "“]” is missing"},
                                    {"{{1,2],[3,4}}", "“]” where a “}”"},
                                    {"[[[1]]]", "two deep"},
                                    {"[1,[2,3]]", "Row 1 has no brackets"},
                                    {"[1 2; 3 4]'", "after the closing bracket"},
                                    {"np.array([[1,2],[3,4]]).T", "after the closing bracket"},
                                    {"{{1,2},{3,4}}/2", "after the closing bracket"},
                                    {"-[1 2; 3 4]", "not a number"},
                                    {"diag([1 2])", "not a number"},
                                    {"5 6\n[1 2; 3 4]", "Line 1"},
                                    {"W =\n\n 1.0e+03 *\n\n 1.5 2\n 3 4", "“*” in row 3"},
                                    {"Columns 1 through 2\n1 2\n4 5\nColumn 3\n3\n6", "“Column” in row 4"}}));
    }

    /// NumPy 1.24 wrote these files from (np.arange(48).reshape(2, 24) - 20) / 8.
    void numPyOutput() {
        const auto readFixture = [](const QString& name) {
            return readTextFile(TEST_DATA "/values/" + name);
        };
        const Vector flat = (Vector::LinSpaced(48, 0, 47).array() - 20) / 8;
        VERIFY_NONE(misread(readVector, flat, {readFixture("numpy_vector.txt")}));
        VERIFY_NONE(misread(readMatrix, flat.reshaped(24, 2).transpose(),
                            {readFixture("numpy_print.txt"), readFixture("numpy_repr.txt"),
                             readFixture("numpy_savetxt.txt")}));
    }

    void limits() {
        const auto times = [](const char* text, qsizetype count) { return QString(text).repeated(count); };
        const QString row = times("1,", 256) + '\n';
        VERIFY_NONE(misread(readMatrix, Matrix::Ones(256, 256), {"title\n" + row.repeated(256)}));
        VERIFY_NONE(misrefused(readMatrix, {{row.repeated(257), "limit of 256"},
                                            {times("1 ", 257), "limit of 256"},
                                            {times("1\n", 100000), "limit of 256"},
                                            {'[' + times("1,", 257) + ']', "limit of 256"},
                                            {'[' + times("[1],", 257) + ']', "limit of 256"},
                                            {times("[", 100000), "two deep"},
                                            {times("1", 100000), "not a number"},
                                            {times(" ", 9 << 20), "limit of 8 MB"}}));
    }

    void germanLocale() {
        const auto restore = qScopeGuard([before = std::string(std::setlocale(LC_ALL, nullptr))] {
            std::setlocale(LC_ALL, before.c_str());
            QLocale::setDefault(QLocale::system());
        });
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8"))
            QSKIP("The German locale is not installed.");
        QLocale::setDefault(QLocale(QLocale::German));
        VERIFY_NONE(misread(readVector, vec({0.098, 1.234}), {"0.098, 1.234", "0,098;1,234"}));
    }

    void anyTextIsReadOrRefusedInASentence() {
        QVERIFY(holds([] {
            const QStringList pieces =
                QString("1_0_.5_,_;_ _\n_\t_[_]_(_)_{_}_\"_-_x_=_*_/_# _sep=_Column 1").split('_');
            QString text;
            for (int i = anyInt(0, 12); i > 0; --i)
                text += pieces[anyInt(0, pieces.size() - 1)];
            const QString refusal = refusalOf([&] { RC_ASSERT(readMatrix(text).allFinite()); });
            RC_ASSERT(refusal.isEmpty() || refusal.endsWith('.'));
        }));
    }
};

QTEST_GUILESS_MAIN(ReadNumbersTest)
#include "read_numbers_test.moc"
