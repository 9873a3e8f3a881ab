#include "core/lessons/images/images.h"
#include "core/math/strongest.h"
#include "core/pictures/pictures.h"
#include "tests/core/support.h"

#include <future>
#include <numbers>
#include <numeric>

using namespace hillock;
using namespace hillock::images;
using namespace hillock::testing;

namespace {

Picture testCard() {
    Matrix greys(8, 8);
    for (int r = 0; r < 8; ++r)
        for (int c = 0; c < 8; ++c)
            greys(r, c) = (r * r * 7 + c * 37 + r * c * 11) % 256 / 255.0;
    return Picture(greys);
}

Code anyCode(Analysis analysis) {
    return {static_cast<Basis>(anyInt(0, 4)), anyInt(0, 90) / 100.0, analysis};
}

double gapBetween(const Matrix& a, const Matrix& b) {
    return (a - b).cwiseAbs().maxCoeff();
}

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    /// From scipy.fft.dctn and scipy.linalg.hadamard.
    void agreesWithSciPy() {
        struct Row {
            Basis basis;
            double low, high, energy, rms;
        };
        for (const Row& row :
             {Row{Basis::Cosine, -0.6317529835485, -0.3989897214353, 0.5231656660444, 0.1999809851270},
              Row{Basis::Walsh, -0.5019607843137, -0.5019607843137, 0.5280830630651, 0.1989471518836},
              Row{Basis::Pixels, -0.0460784313725, -0.2578431372549, 0.4065458147584, 0.2230994720372}}) {
            const Results out = compute({.image = testCard(), .size = 8, .basis = row.basis, .keep = 10});
            COMPARE_NEAR(out.spectrum.matrix()(1, 2), row.low, 1e-12);
            COMPARE_NEAR(out.spectrum.matrix()(6, 3), row.high, 1e-12);
            COMPARE_NEAR(*out.energyKept, row.energy, 1e-12);
            COMPARE_NEAR(out.rmsError, row.rms, 1e-12);
        }
    }

    void featuresHaveTheirTextbookShapes() {
        const Matrix walsh = Code{Basis::Walsh}.feature(32, 0, 21).pixels();
        QCOMPARE((walsh.row(0).head(31).cwiseProduct(walsh.row(0).tail(31)).array() < 0).count(), 21);

        Matrix haar = Matrix::Zero(8, 8);
        haar.block(2, 4, 2, 2) = mat({{0.5, -0.5}, {0.5, -0.5}});
        QVERIFY(gapBetween(Code{Basis::Haar}.feature(8, 1, 6).pixels(), haar) < 1e-15);

        const Matrix patch = Code{Basis::Patches, 0.5}.feature(8, 3, 4).pixels();
        QCOMPARE(patch(5, 3) / patch(3, 4), 0.125);
        const Matrix field = Code{Basis::Patches, 0.5}.receptiveField(8, 3, 4).pixels();
        QCOMPARE(field(3, 5) / field(3, 4), -0.4); // −ρ / (1 + ρ²).
    }

    void aLargeFeatureIsShownByFewPixels() {
        const Inputs in{.size = 1024};
        for (const auto& [column, side] : {std::pair(5, 1024), {48, 512}, {96, 256}}) {
            const Neuron neuron = neuronAt(in, 0, column);
            QCOMPARE(neuron.side, side);
            QCOMPARE(neuron.feature.matrix().cols(), 256);
            const double place = neuron.left + 255 * neuron.stride + 0.5;
            COMPARE_NEAR(neuron.feature.matrix()(0, 255),
                         std::sqrt(2) / 1024 * std::cos(std::numbers::pi * column * place / 1024), 1e-12);
        }
    }

    void theInverseGivesThePictureBack() {
        QVERIFY(holds([] {
            const int size = 8 << anyInt(0, 1);
            const Matrix picture = anyMatrix(size, size);
            const Code code = anyCode(Analysis::Inverse);
            const Matrix s = code.analyse(picture);
            RC_ASSERT(gapBetween(code.synthesise(s), picture) < 1e-9);
            if (code.isOrthonormal())
                RC_ASSERT(std::abs(s.norm() - picture.norm()) < 1e-9);
        }));
    }

    void aNeuronIsThePictureTimesItsField() {
        QVERIFY(holds([] {
            const Matrix picture = anyMatrix(8, 8);
            const Code code = anyCode(static_cast<Analysis>(anyInt(0, 1)));
            const int row = anyInt(0, 7);
            const int column = anyInt(0, 7);
            const double read = code.receptiveField(8, row, column).pixels().cwiseProduct(picture).sum();
            RC_ASSERT(std::abs(code.analyse(picture)(row, column) - read) < 1e-9);
            RC_ASSERT(std::abs(code.feature(8, row, column).pixels().norm() - 1) < 1e-12);
        }));
    }

    void theTransposeFailsOnlyWhenPatchesOverlap() {
        Inputs in{.size = 16, .basis = Basis::Patches, .overlap = 0, .analysis = Analysis::Transpose};
        COMPARE_NEAR(compute(in).rmsError, 0, 1e-12);
        COMPARE_NEAR(compute(in).foundError, 0, 1e-12);
        in.overlap = 0.5;
        QVERIFY(compute(in).rmsError > 1);
        QCOMPARE(*compute(in).energyKept, 0);
        QVERIFY(compute(in).foundError > 0.1);
        in.analysis = Analysis::Inverse;
        COMPARE_NEAR(compute(in).rmsError, 0, 1e-12);
        COMPARE_NEAR(compute(in).foundError, 0, 1e-12);
    }

    void theSmallPictureFlattensRowByRow() {
        const Vector built = compute({.size = 8, .overlap = 0, .amounts = vec({1, -1, 0.5, 0})}).built;
        QVERIFY(gapBetween(built, vec({1, 1, 0, 0, 1, 1, 0, 0, .75, .75, .5, .5, .75, .75, .5, .5})) < 1e-15);
    }

    void keepsExactlyThatManyAmongEquals() {
        const Results out =
            compute({.image = Picture(mat({{0, 1}, {1, 0}})), .size = 8, .basis = Basis::Pixels, .keep = 5});
        QCOMPARE((out.reconstruction.matrix().array() != 0.5).count(), 5);
        QCOMPARE(*out.energyKept, 5.0 / 64);
    }

    void theStrongestAreThoseThatSortingFinds() {
        QVERIFY(holds([] {
            const Matrix s = anyMatrix(anyInt(1, 12), 8);
            const int keep = anyInt(0, static_cast<int>(s.size()));
            std::vector<double> sizes(s.size());
            std::ranges::transform(s.reshaped(), sizes.begin(), [](double entry) { return std::abs(entry); });
            std::ranges::sort(sizes, std::greater());
            const Matrix kept = strongest(s, keep);
            RC_ASSERT(std::abs(kept.cwiseAbs().sum() -
                               std::accumulate(sizes.begin(), sizes.begin() + keep, 0.0)) < 1e-9);
            RC_ASSERT(((kept.array() == s.array()) || (kept.array() == 0)).all());
        }));
    }

    void anEvenGreyHasNoEnergyToKeep() {
        const Results out = compute({.image = Picture(Matrix::Constant(7, 7, 0.2)), .size = 16});
        QVERIFY(out.energyKept.reason().contains("no contrast"));
        QCOMPARE(out.rmsError, 0);
    }

    void cosinesBeatPixelsExceptOnNoise() {
        const Results face = compute({.view = View::Compare});
        QVERIFY(*face.rivals[0].energyKept < 0.2);
        QVERIFY(*face.rivals[2].energyKept > 0.9);
        for (const Rival& rival : face.rivals)
            QCOMPARE(std::ranges::find(rival.curve, 500, &std::pair<int, double>::first)->second,
                     *rival.energyKept);
        QVERIFY(*compute({.image = Picture("noise")}).energyKept < 0.25);
    }

    void cosinesCanBePlannedOnSeveralThreads() {
        std::vector<std::future<double>> gaps;
        for (const int size : {32, 64, 512, 1024})
            gaps.push_back(std::async(std::launch::async, [size] {
                const Code code{Basis::Cosine};
                return code.analyse(code.feature(size, 5, size - 1).pixels())(5, size - 1);
            }));
        for (auto& gap : gaps)
            QCOMPARE(gap.get(), 1.0);
    }

    void pixelsAreAveragedByArea() {
        const Picture thirds(mat({{1, 0, 0}, {0, 0, 0}, {0, 0, 0.2}}));
        QVERIFY(gapBetween(pixelsOf(thirds, 2).matrix(), mat({{4.0 / 9, 0}, {0, 0.8 / 9}})) < 1e-15);
        QCOMPARE(pixelsOf(thirds, 8).matrix()(1, 2), 2.0 / 3);
    }

    void aPhotoSurvivesAsText() {
        const Field field = lesson().field("image");
        QVERIFY(holds([&] {
            const int side = anyInt(1, 12);
            const Value photo = Picture(anyMatrix(side, side) / 10);
            RC_ASSERT(field.read(field.write(photo)) == photo);
        }));
        const QString text = testCard().text();
        for (const QString& damaged : {text.chopped(9), QString(text).replace(":8:", ":9:"),
                                       QString(text).replace(":8:", ":7:"), QString("grey16:99999:")})
            QVERIFY(refusalOf([&] {
                        field.read(damaged);
                    }).startsWith("image: The picture's pixels are damaged"));
        QVERIFY(refusalOf([&] { field.read("cat"); }).contains("face, lettering"));
    }

    void aNewSizeKeepsTheShareOfNeurons() {
        const Lesson images = lesson();
        const Values small = images.edited(images.with({{"keep", 4096}, {"neuron_row", 99}}), {{"size", 8}});
        QCOMPARE(small["keep"].number(), 16);
        QCOMPARE(small["neuron_row"].number(), 8);
        QVERIFY(refusalOf([&] { images.with({{"size", 100}}); }).contains("64, 128"));
    }
};

QTEST_GUILESS_MAIN(ImagesTest)
#include "images_test.moc"
