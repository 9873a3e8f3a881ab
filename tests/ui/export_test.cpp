#include "core/lessons/lessons.h"
#include "tests/ui/support.h"
#include "ui/export/export_file.h"
#include "ui/export/figure_csv.h"
#include "ui/lessons/views.h"
#include "ui/plot/plane.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QTemporaryDir>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// The share of small patches whose colour differs clearly. Patches forgive the smoothing of edges.
double shareThatDiffers(const QImage& a, const QImage& b) {
    const auto patches = [](const QImage& image) {
        return image.scaled(150, 112, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = patches(a);
    const QImage second = patches(b);
    int differing = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            differing += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 48 ? 1 : 0;
    return static_cast<double>(differing) / (first.width() * first.height());
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setTheme({}); }

    void vectorFilesLookLikeThePicture_data() {
        QTest::addColumn<QString>("id");
        for (const Lesson& lesson : lessons())
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }
    void vectorFilesLookLikeThePicture() {
        QFETCH(QString, id);
        const Lesson& lesson = findLesson(id);
        const Outcome outcome = lesson.compute(lesson.defaults, ignoreProgress);
        const QTemporaryDir folder;
        const QString stem = folder.filePath("figure");
        for (const ExportFormat& format : exportFormats())
            format.write(stem + format.suffix, {lesson,
                                                outcome,
                                                [&](Figure& figure) { viewOf(lesson).draw(figure, outcome); },
                                                {1200, 900}});
        QCOMPARE(QProcess::execute("rsvg-convert", {"-o", stem + "-svg.png", stem + ".svg"}), 0);
        QCOMPARE(QProcess::execute("pdftocairo",
                                   {"-png", "-singlefile", "-r", "96", stem + ".pdf", stem + "-pdf"}),
                 0);

        const QImage picture(stem + ".png");
        QImage blank = picture;
        blank.fill(Qt::white);
        QVERIFY(shareThatDiffers(picture, blank) > 0.02);
        for (const char* rendered : {"-svg.png", "-pdf.png"}) {
            const double share = shareThatDiffers(picture, QImage(stem + rendered));
            QVERIFY2(share < 0.002, qPrintable(QString("%1 differs by %2").arg(rendered).arg(share)));
        }
        QVERIFY(QFileInfo(stem + ".csv").size() > 100);
    }

    void csvHoldsTheDataAndKeepsNamesAsText() {
        Figure figure({800, 700}, 1);
        Panel& plot = figure.plot("rates", figure.area(), {.range = {0, 3}, .name = "$n$", .logBase = 10},
                                  {.range = {0, 2}, .name = "rate"});
        plot.add(Curve{{{3, -2}, {0, NAN}}}, line(Role::Input)).named(literal("=SUM(A1), \"*x*\""));
        plot.add(Dots{{{1, 1}}}, fill(Role::Input)).named(plot.marks.back().name);
        plot.add(Area{{{0, 0}, {1, 1}, {1, 0}}}, fill(Role::Input)).named("Shading");
        addKnobbedArrow(plot, "w", {1, 2}, Role::Weight, "w", "Weights");
        figure.panel("sketch", figure.area(), {0, 1}, {0, 1})
            .rule({0, 0}, {1, 1}, line(Role::Text))
            .named("Wire");
        figure.page()
            .add(Grid{.matrix = mat({{0, 1}}), .standsFor = mat({{5, 6}})}, fill(Role::Weight))
            .known("W");
        QCOMPARE(figureCsv(figure), R"(panel,series,x,y,value,x_name,y_name
"rates","'=SUM(A1), ""*x*""",1000,-2,,"n","rate"
"rates","'=SUM(A1), ""*x*""",1,,,"n","rate"
"rates","w",1,0,,"n","rate"
"rates","w",10,2,,"n","rate"
"page","W",1,1,5,"column","row"
"page","W",2,1,6,"column","row"
)");
    }

    void csvHoldsTheNumbersOfADiagram() {
        const Lesson& lesson = findLesson("neuron");
        const Values values = lesson.with({{"x", vec({2, 3, 0, 1})}});
        const QByteArray csv = numbersCsv(lesson, lesson.compute(values, ignoreProgress));
        QVERIFY(csv.contains(R"("lesson inputs","x",1,2,3,"column","row")"));
        QVERIFY(csv.contains(R"("lesson results","sum",,,10,,)"));
    }

    void aPinnedCurveStaysBehind() {
        App app("neuron");
        app.trigger("pin");
        app.type("steepness", "50");
        QVERIFY(app.hover(app.pointOf("squash", {-1, 0.269})).startsWith("Pinned: Logistic"));
        app.trigger("pin");
        QVERIFY(!app.hover(app.pointOf("squash", {-1, 0.269})).startsWith("Pinned"));
    }

    void theFigureCanBeCopied() {
        App app("neuron");
        app.trigger("copy figure");
        QCOMPARE(QApplication::clipboard()->image().size(), usualExportSize);
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
