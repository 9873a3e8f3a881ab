#include "core/bad_input.h"
#include "core/pictures/pictures.h"
#include "tests/ui/support.h"
#include "ui/paint/grid_image.h"
#include "ui/photo/read_photo.h"

#include <QBuffer>
#include <QClipboard>
#include <QMimeData>
#include <QTemporaryDir>
#include <QWindow>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// 48 × 32 and white, but for a black corner at the top left of its centre square, and black margins.
QImage cornerCard() {
    QImage image(48, 32, QImage::Format_RGB32);
    for (int y = 0; y < 32; ++y)
        for (int x = 0; x < 48; ++x)
            image.setPixelColor(x, y, x < 8 || x >= 40 || (x < 24 && y < 16) ? Qt::black : Qt::white);
    return image;
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

/// The four quarters of a picture as 0 or 1, row by row.
QString quartersOf(const Value& picture) {
    const Matrix m = pixelsOf(picture.picture(), 2).matrix();
    return QString::asprintf("%.1f %.1f %.1f %.1f", m(0, 0), m(0, 1), m(1, 0), m(1, 1));
}

QString whyRefused(const QByteArray& bytes) {
    try {
        decodePhoto(bytes, "holiday");
    } catch (const BadInput& bad) {
        return bad.message();
    }
    return {};
}

bool dropFile(App& app, const QString& path) {
    QMimeData offer;
    offer.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = app.window.rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &offer, Qt::LeftButton, {});
    QCoreApplication::sendEvent(app.window.windowHandle(), &enter);
    QDropEvent drop(at, Qt::CopyAction, &offer, Qt::LeftButton, {});
    if (enter.isAccepted())
        QCoreApplication::sendEvent(app.window.windowHandle(), &drop);
    return enter.isAccepted();
}

constexpr auto topLeftBlack = "0.0 1.0 1.0 1.0";

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void readsTheCentreSquareOfEachFormat() {
        for (const char* format : {"jpeg", "png", "webp", "tiff"})
            QCOMPARE(quartersOf(decodePhoto(encoded(cornerCard(), format), format)), topLeftBlack);
    }

    void aPortraitPhotoIsUpright() {
        // An EXIF segment that says "turn me a quarter clockwise".
        const QByteArray exif = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        QCOMPARE(quartersOf(decodePhoto(encoded(cornerCard(), "jpeg").insert(2, exif), {})),
                 "1.0 0.0 1.0 1.0");
    }

    void coloursTurnGreyOnWhite() {
        QImage image(2, 2, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.setPixelColor(1, 0, Qt::green);
        image.setPixelColor(0, 1, QColor(0, 0, 0, 51));
        image.setPixelColor(1, 1, QColor(77, 77, 77));
        const Matrix greys = decodePhoto(encoded(image, "png"), {}).greys();
        QCOMPARE(greys(0, 0), 1.0);
        QCOMPARE(qRound(1000 * greys(0, 1)), 587);
        QCOMPARE(greys(1, 0), 0.8);
        QCOMPARE(greys(1, 1), 77 / 255.0);
    }

    void aLargePhotoIsAveragedDown() {
        const Picture picture = pictureOf(cornerCard().scaled(1650, 1100), {});
        QCOMPARE(picture.side(), 1024);
        QCOMPARE(quartersOf(picture), topLeftBlack);
    }

    void brokenAndHugeFilesAreRefusedByName() {
        for (const char* format : {"jpeg", "png", "webp", "tiff"}) {
            const QByteArray whole = encoded(cornerCard(), format);
            QVERIFY2(whyRefused(whole.left(whole.size() * 9 / 10 - 20)).contains("holiday"), format);
        }
        QVERIFY(whyRefused("Dear all,").contains("not a JPEG"));
        QVERIFY(whyRefused({}).contains("not a JPEG"));
        QByteArray huge = encoded(cornerCard(), "jpeg");
        huge.replace(huge.indexOf("\xff\xc0") + 5, 4, QByteArray::fromHex("2af8 2af8"));
        QVERIFY(whyRefused(huge).contains("11000 × 11000 pixels pass the limit of 120 megapixels"));
    }

    void aSettingMayBeAPath() {
        const QString path = m_folder.filePath("card.png");
        QVERIFY(cornerCard().save(path));
        QCOMPARE(quartersOf(readPicture(fields::image(), path)), topLeftBlack);
        QCOMPARE(quartersOf(readPicture(fields::image(), '@' + path)), topLeftBlack);
        QCOMPARE(readPicture(fields::image(), "discs").picture().name(), "discs");
        QVERIFY_THROWS_EXCEPTION(BadInput, readPicture(fields::image(), m_folder.filePath("none.png")));
    }

    void aDroppedPhotoOpensTheLessonAndSurvivesPresets() {
        const QString path = m_folder.filePath("card.jpg");
        QVERIFY(cornerCard().save(path));
        App app("neuron");
        QVERIFY(!dropFile(app, m_folder.filePath("letter.odt")));
        QVERIFY(dropFile(app, path));
        QCOMPARE(app.state().lesson().id, "images");
        QTRY_VERIFY(app.value("image").picture().isPhoto());
        app.clickButton("3% of the pixels");
        QCOMPARE(quartersOf(app.value("image")), topLeftBlack);
        app.clickButton("Grating");
        QCOMPARE(app.value("image").picture().name(), "grating");
        app.clickButton("Your photo");
        QCOMPARE(quartersOf(app.value("image")), topLeftBlack);
    }

    void aBrokenDropChangesNothing() {
        QFile file(m_folder.filePath("torn.png"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("torn") > 0 && file.flush());
        App app("images", {{"view", "build"}});
        QVERIFY(dropFile(app, file.fileName()));
        QTRY_VERIFY(app.window.findChild<QWidget*>("image")->isVisible());
        QVERIFY(app.refusal("image").contains("torn.png"));
        QVERIFY(!app.session.history().canUndo());
    }

    void aRememberedImageIsNeverStale() {
        const auto greyOf = [](const Value& greys, double white) {
            const Grid grid{.matrix = greys, .range = {0, white}, .isPicture = true};
            return qGray(gridImage(grid, Role::Text, {}, {50, 50}).pixel(9, 9));
        };
        // Each matrix is likely to lie where the last one did.
        for (const int grey : {10, 200, 90})
            QCOMPARE(greyOf(Matrix::Constant(100, 100, grey), 255), grey);
        const Value kept(Matrix::Constant(100, 100, 80));
        QCOMPARE(greyOf(kept, 255), 80);
        QCOMPARE(greyOf(kept, 510), 40);
    }

    void pastesAPhotoAsOneUndoStep() {
        App app("images");
        QGuiApplication::clipboard()->setText("words");
        app.clickButton("Paste");
        QTRY_VERIFY(app.refusal("image").contains("no picture"));
        QGuiApplication::clipboard()->setImage(cornerCard());
        app.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(app.value("image").picture().isPhoto());
        QCOMPARE(quartersOf(app.value("image")), topLeftBlack);
        app.trigger("undo");
        QCOMPARE(app.value("image").picture().name(), "face");
    }

    void pointingShowsANeuronAndClickingChoosesIt() {
        App app("images", {{"size", 8}, {"basis", "pixels"}, {"neuron_row", 1}});
        const QRectF square = markWithId(app.figure(), "neural image").mark->bounds;
        const QPoint at = app.pointOf("page", square.topLeft() + QPointF(1.5, 6.5) * square.width() / 8);
        QVERIFY(app.hover(at).contains("row 7, column 2"));
        const Value feature = std::get<Grid>(markWithId(app.figure(), "feature").mark->shape).matrix;
        QCOMPARE(feature.matrix()(5, 1), 1.0); // The close-up leaves out the first row.
        app.click(at);
        QCOMPARE(app.value("neuron_row").number(), 7);
        app.drag(app.pointOf("probe"), app.pointOf("probe", {4, 2}));
        QCOMPARE(app.value("neuron_row").number(), 3);
        QCOMPARE(app.value("neuron_column").number(), 5);
    }

    void anEvenGreyHasNoEnergyToKeep() {
        QImage grey(8, 8, QImage::Format_RGB32);
        grey.fill(Qt::gray);
        App app("images", {{"image", decodePhoto(encoded(grey, "png"), {})}});
        QVERIFY(app.figure().readouts.back().markup().contains("undefined"));
    }

    void comparesByDraggingAndClicking() {
        App app("images", {{"view", "compare"}});
        app.drag(app.pointOf("keep"), app.pointOf("energy", {2, 11}));
        QCOMPARE(app.value("keep").number(), 100);
        app.click(app.pointOf("haar"));
        QCOMPARE(app.value("basis").text(), "haar");
    }

    void buildsByDragging() {
        App app("images", {{"view", "build"}, {"overlap", 0}});
        app.drag(app.pointOf("amount 2"), app.pointOf("amount 2", {0, 1}));
        QCOMPARE(app.result("built")->vector()[3], 1.0);
        QVERIFY(app.hover(app.pointOf("small picture") + QPoint(4, 4)).contains("column 3 is entry 11"));
    }

    void aChangeOfSizeDuringALongComputationEndsRight() {
        App app("images", {{"size", 1024}});
        app.type("size", "512");
        app.type("size", "16");
        QCOMPARE(app.result("pixels")->matrix().rows(), 16);
    }

private:
    QTemporaryDir m_folder;
};

QTEST_MAIN(ImagesTest)
#include "images_test.moc"
