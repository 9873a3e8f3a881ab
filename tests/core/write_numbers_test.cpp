#include "core/text/read_numbers.h"
#include "core/text/write_numbers.h"
#include "tests/core/support.h"

#include <bit>
#include <span>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// Any finite double, or one as a student would type it.
double anyEntry() {
    const auto number =
        std::bit_cast<double>(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint64>()));
    return std::isfinite(number) && anyInt(0, 1) == 0 ? number
                                                      : anyInt(-9999, 9999) / std::pow(10, anyInt(0, 4));
}

} // namespace

class WriteNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void followsEachProgramsSyntax() {
        const Matrix m = mat({{0.1, -2}, {2.5e-7, 1e20}});
        QCOMPARE(writeMatrix(m, Dialect::Spreadsheet), "0.1\t-2\n2.5e-7\t1e20");
        QCOMPARE(writeMatrix(m, Dialect::Mathematica), "{{0.1, -2}, {2.5*^-7, 1*^20}}");
        QCOMPARE(writeMatrix(m, Dialect::NumPy), "np.array([[0.1, -2], [2.5e-7, 1e20]])");
        QCOMPARE(writeMatrix(m, Dialect::Matlab), "[0.1 -2; 2.5e-7 1e20]");
        const Vector v = vec({0.1, -2});
        QCOMPARE(writeVector(v, Dialect::Spreadsheet), "0.1\n-2");
        QCOMPARE(writeVector(v, Dialect::Mathematica), "{0.1, -2}");
        QCOMPARE(writeVector(v, Dialect::NumPy), "np.array([0.1, -2])");
        QCOMPARE(writeVector(v, Dialect::Matlab), "[0.1; -2]");
    }

    void readsBackExactly() {
        QVERIFY(holds([] {
            const int rows = anyInt(0, 5);
            const Matrix m =
                Matrix::NullaryExpr(rows, rows == 0 ? 0 : anyInt(1, 5), [] { return anyEntry(); });
            const Vector v = m.reshaped();
            for (const Dialect dialect :
                 {Dialect::Spreadsheet, Dialect::Mathematica, Dialect::NumPy, Dialect::Matlab}) {
                const Matrix matrixBack = readMatrix(writeMatrix(m, dialect));
                const Vector vectorBack = readVector(writeVector(v, dialect));
                RC_ASSERT(matrixBack.rows() == m.rows());
                RC_ASSERT(std::ranges::equal(std::span(matrixBack.data(), matrixBack.size()),
                                             std::span(m.data(), m.size())));
                RC_ASSERT(std::ranges::equal(std::span(vectorBack.data(), vectorBack.size()),
                                             std::span(v.data(), v.size())));
            }
        }));
    }
};

QTEST_GUILESS_MAIN(WriteNumbersTest)
#include "write_numbers_test.moc"
