#include "core/math/decompose.h"
#include "tests/core/support.h"

using namespace hillock;
using namespace hillock::testing;

namespace {

/// Decimals of exactly that rank on paper: each factor holds an identity block.
Matrix anyOfRank(int rows, int columns, int rank) {
    Matrix left = anyMatrix(rows, rank).array().round();
    Matrix right = anyMatrix(rank, columns).array().round();
    left.bottomRows(rank).setIdentity();
    right.rightCols(rank).setIdentity();
    return left * right / 10;
}

} // namespace

class DecomposeTest : public QObject {
    Q_OBJECT

private slots:
    void rankAgreesWithNumPy() {
        const auto rank = [](const Matrix& a) { return Decomposition(a).rank(); };
        const auto hilbert = [](int n) {
            return Matrix::NullaryExpr(n, n,
                                       [](Eigen::Index i, Eigen::Index j) { return 1.0 / (i + j + 1); });
        };
        QCOMPARE(rank(mat({{0.1, 0.3}, {0.3, 0.9}})), 1);
        QCOMPARE(rank(mat({{0.1, 0.2, 0.3}, {0.4, 0.5, 0.6}, {0.7, 0.8, 0.9}})), 2);
        QCOMPARE(rank(mat({{1, 1}, {1, 1.000000000001}})), 2);
        QCOMPARE(rank(mat({{1e6, 0}, {0, 1e-6}})), 2);
        QCOMPARE(rank(mat({{1e-300, 0}, {0, 1e-300}})), 2);
        QCOMPARE(rank(mat({{5e-324}})), 1);
        QCOMPARE(rank(mat({{0, 0, 0}})), 0);
        QCOMPARE(rank(hilbert(10)), 10);
        QCOMPARE(rank(Matrix::Constant(256, 256, 0.1)), 1);
    }

    void nullSpaceIsTidy() {
        QVERIFY(Decomposition(mat({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}))
                    .nullSpace()
                    .isApprox(mat({{1, -2, 1}}) / std::sqrt(6)));
        QCOMPARE(Decomposition(mat({{1, 0}, {0, 1}, {1, 1}})).nullSpace().rows(), 0);
        const Matrix everything = Decomposition(Matrix::Zero(2, 3)).nullSpace();
        QCOMPARE(everything.rows(), 3);
        QVERIFY(everything.isUnitary());
    }

    void nullSpaceIsOrthonormalAndLost() {
        QVERIFY(holds([] {
            const int rows = anyInt(1, 7);
            const int columns = anyInt(1, 7);
            const int rank = anyInt(0, std::min(rows, columns));
            const Matrix a = anyOfRank(rows, columns, rank);
            const Decomposition decomposition(a);
            const Matrix lost = decomposition.nullSpace();
            RC_ASSERT(decomposition.rank() == rank);
            RC_ASSERT(lost.rows() == columns - rank);
            RC_ASSERT((lost * lost.transpose()).isIdentity(1e-12));
            RC_ASSERT((a * lost.transpose()).norm() <= 1e-13 * a.norm());
        }));
    }

    void pseudoInverseMeetsPenrosesConditions() {
        QVERIFY(holds([] {
            const int rows = anyInt(1, 7);
            const int columns = anyInt(1, 7);
            const Matrix a = anyOfRank(rows, columns, anyInt(0, std::min(rows, columns)));
            const Matrix inverse = Decomposition(a).pseudoInverse();
            const Matrix onColumns = a * inverse;
            const Matrix onRows = inverse * a;
            RC_ASSERT((onColumns * a).isApprox(a, 1e-9));
            RC_ASSERT((onRows * inverse).isApprox(inverse, 1e-9));
            RC_ASSERT(onColumns.isApprox(onColumns.transpose(), 1e-9));
            RC_ASSERT(onRows.isApprox(onRows.transpose(), 1e-9));
        }));
    }
};

QTEST_APPLESS_MAIN(DecomposeTest)
#include "decompose_test.moc"
