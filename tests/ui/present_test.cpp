#include "tests/ui/support.h"
#include "ui/controls/player.h"
#include "ui/controls/slider.h"
#include "ui/export/figure_picture.h"
#include "ui/handout/handout.h"
#include "ui/plot/least_page.h"
#include "ui/present/presenter.h"
#include "ui/window/long_job.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QScreen>
#include <QTemporaryDir>

using namespace hillock;
using namespace hillock::testing;

namespace {

const QString talk = R"(```hillock
format = 1
title = "A <b>short</b> talk"
```
# Guess
Opening words, and $\sum_i w_i x_i$.
```scene
lesson = "neuron"
bias = -4
```
```predict
question = "Which way?"
choices = ["Upwards", "Downwards"]
answer = 1
why = ["Secret reason", "Secret mistake"]
reveal = { bias = 2 }
```
# Try
```challenge
task = "Make it steep."
goal = "steepness > 9"
hint = "Secret hint"
solution = { steepness = 10 }
```
# Watch
```scene
lesson = "state-space"
```
)";

/// A window that has opened the talk, and has been asked to present it.
struct Talk : App {
    QPointer<Presenter> presenter;

    Talk() : App("neuron") {
        window.files().openText(talk, {});
        key(Qt::Key_F5);
        presenter = window.findChild<Presenter*>();
        if (!presenter || !QTest::qWaitForWindowActive(presenter))
            throw std::runtime_error("the presenter did not open");
    }

    Guide& guide() { return window.course().guide(); }
    void tap(Qt::Key which) const {
        QTest::keyClick(presenter->windowHandle(), which);
        QApplication::processEvents();
    }
    template <class Widget>
    QList<Widget*> shown() const {
        QList<Widget*> all = presenter->findChildren<Widget*>();
        all.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        return all;
    }
    QString words() const {
        QString all;
        for (const QLabel* label : shown<QLabel>())
            all += label->text() + '\n';
        return all;
    }
    Control* firstControl() const {
        QList<Control*> all;
        for (QWidget* widget : shown<QWidget>())
            if (auto* control = dynamic_cast<Control*>(widget))
                all << control;
        return std::ranges::min(all, {}, &QWidget::x);
    }
    int greyAt(QPoint at) const { return qGray(presenter->grab({at, QSize(1, 1)}).toImage().pixel(0, 0)); }
};

QString textOfPdf(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished();
    return reader.readAllStandardOutput();
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class PresentTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aClickerGivesTheWholeTalk() {
        Talk app;
        QVERIFY(app.presenter->isFullScreen());
        QVERIFY(app.words().contains("Which way?") && !app.words().contains("Secret"));
        app.shown<Slider>().first()->setFocus(); // A slider would take Page Down for itself.
        app.tap(Qt::Key_PageDown);
        QCOMPARE(app.value("bias").number(), 2);
        QVERIFY(app.words().contains("Secret reason"));
        app.tap(Qt::Key_PageUp);
        QCOMPARE(app.value("bias").number(), -4);
        QVERIFY(!app.words().contains("Secret"));
        app.tap(Qt::Key_PageUp);
        for (int i = 0; i < 5; ++i)
            app.tap(Qt::Key_PageDown);
        QCOMPARE(app.state().lesson().id, "state-space");
        QVERIFY(app.words().contains("Watch") && app.words().contains("3 / 3"));
        QVERIFY(dynamic_cast<Player*>(app.firstControl()) != nullptr);
        app.tap(Qt::Key_PageUp);
        QVERIFY(app.words().contains("Make it steep."));
        app.tap(Qt::Key_Escape);
        QTRY_VERIFY(!app.presenter);
        QCOMPARE(app.guide().index(), 1);
    }

    void anOpenQuestionStartsFromItsScene() {
        for (const int step : {0, 1}) {
            App app("neuron");
            app.window.files().openText(talk, {});
            Guide& guide = app.window.course().guide();
            guide.turnTo(step);
            const Values answer = guide.step().challenge ? guide.step().solved() : guide.step().revealed();
            app.state().replace(answer, {});
            app.window.findChild<QAction*>("present")->trigger();
            QVERIFY(app.state().values() == guide.step().scene);
            app.session.history().undo();
            QVERIFY(app.state().values() == answer);
        }
    }

    void aFigureOfOnesOwnIsPresentedAsItIs() {
        App app("neuron", {{"steepness", 3}});
        app.window.findChild<QAction*>("present")->trigger();
        QCOMPARE(app.value("steepness").number(), 3);
    }

    void arrowsTurnThePageUnlessASliderHasThem() {
        Talk app;
        app.tap(Qt::Key_Right);
        QVERIFY(!app.guide().awaitsChoice());
        app.tap(Qt::Key_Left);
        QVERIFY(app.guide().awaitsChoice());
        app.shown<Slider>().first()->setFocus();
        app.tap(Qt::Key_Right);
        QVERIFY(app.guide().awaitsChoice());
    }

    void theClassVoteIsAnswered() {
        Talk app;
        for (QPushButton* button : app.shown<QPushButton>())
            if (button->accessibleName() == "Downwards")
                QTest::mouseClick(button, Qt::LeftButton);
        app.tap(Qt::Key_PageDown);
        QVERIFY(app.words().contains("Secret mistake"));
    }

    void theStepsOwnControlComesFirstAndIsLive() {
        Talk app;
        QCOMPARE(app.firstControl()->objectName(), "bias");
        app.tap(Qt::Key_PageDown);
        app.tap(Qt::Key_PageDown);
        QCOMPARE(app.firstControl()->objectName(), "steepness");
        auto* slider = app.firstControl()->findChild<Slider*>();
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() - 3, slider->height() / 2});
        QCOMPARE(app.value("steepness").number(), app.state().lesson().field("steepness").slider.back());
        QTRY_VERIFY(app.words().contains("Challenge solved"));
    }

    void blanksAndShinesASpotlight() {
        Talk app;
        const QPoint left(5, 200);
        const QPoint right(app.presenter->width() - 3, 200);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            app.tap(key);
            QCOMPARE(app.greyAt(left), 0);
            app.tap(key == Qt::Key_B ? key : Qt::Key_PageDown);
            QCOMPARE(app.greyAt(left), 255);
        }
        QVERIFY(app.guide().awaitsChoice());
        app.tap(Qt::Key_S);
        for (const auto& [lit, dim] : {std::pair(left, right), std::pair(right, left)}) {
            QTest::mouseMove(app.presenter->windowHandle(), lit);
            QCOMPARE(app.greyAt(lit), 255);
            QVERIFY(app.greyAt(dim) < 128);
        }
    }

    void fillsEveryScreen() {
        Talk app;
        app.presenter->showNormal();
        for (const QSize screen : {QSize(1024, 768), QSize(1920, 1080), QSize(3840, 2160)}) {
            app.presenter->resize(screen);
            QTest::qWait(20);
            const Figure& figure = app.presenter->canvas().figure();
            QCOMPARE(scaleToFit(leastPage, figure.pageSize()), 1.0);
            QCOMPARE(faultsOf(figure), QStringList());
            QVERIFY(app.presenter->canvas().height() > 0.75 * screen.height());
            QVERIFY(app.shown<Slider>().first()->height() > screen.height() / 30);
            for (const QLabel* label : app.shown<QLabel>()) {
                QVERIFY2(label->height() > screen.height() / 45, qPrintable(label->text()));
                QVERIFY(
                    app.presenter->rect().contains(label->mapTo(app.presenter, label->rect().bottomRight())));
            }
        }
    }

    void comesBackWhenItsScreenGoes() {
        Talk app;
        QScreen* screen = QGuiApplication::primaryScreen();
        app.presenter->showNormal();
        app.presenter->setGeometry(5000, 0, 640, 480);
        emit qGuiApp->screenRemoved(screen);
        QTRY_COMPARE(app.presenter->geometry(), screen->geometry());
        QVERIFY(app.presenter->isFullScreen());
    }

    void followsTheOtherWindow() {
        Talk app;
        app.guide().setDeck(readDeck(QString(talk).replace("# Guess", "# Wonder"), {}), 0);
        QVERIFY(app.words().contains("Wonder"));
        app.window.course().closeDocument();
        app.window.course().setMode(Course::Mode::Explore);
        QApplication::processEvents();
        QVERIFY(!app.words().contains("Wonder") && !app.words().contains("Your turn"));
        app.tap(Qt::Key_PageDown);
        QVERIFY(app.words().contains(app.guide().step().title));
    }

    void aHandoutAsksAndNeverTells() {
        App app("neuron");
        app.window.files().openText(talk, {});
        const QString path = m_folder.filePath("talk.pdf");
        const NextDialog where([&](QWidget& dialog) {
            dynamic_cast<QFileDialog&>(dialog).selectFile(path);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        app.window.findChild<QAction*>("handout")->trigger();
        const QString text = textOfPdf(path).simplified();
        for (const char* words : {"A <b>short</b> talk", "1. Guess", "Opening words", "Which way?",
                                  "A Upwards", "B Downwards", "Make it steep.", "3. Watch", "neuron 1"})
            QVERIFY2(text.contains(words), words);
        QVERIFY(!text.contains("Secret") && !text.contains("\\sum"));
    }

    void longTextFlowsOverNumberedPages() {
        QString text = talk;
        for (int i = 0; i < 120; ++i)
            text += QString("\nParagraph %1 ends.\n").arg(i);
        const QString path = m_folder.filePath("long.pdf");
        writeHandout(path, readDeck(text, {}), {QPageSize(QPageSize::Letter), QPageLayout::Portrait, {}},
                     ignoreProgress);
        const QString read = textOfPdf(path);
        for (int i = 0; i < 120; ++i)
            QCOMPARE(read.count(QString("Paragraph %1 ends.").arg(i)), 1);
        const QStringList pages = read.split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() >= 6);
        for (int i = 0; i < pages.size(); ++i)
            QVERIFY(pages[i].simplified().endsWith("talk " + QString::number(i + 1)));
    }

    void cancellingLeavesTheOlderFile() {
        App app("neuron");
        const QString path = m_folder.filePath("older");
        QImage picture(64, 64, QImage::Format_RGB32);
        picture.fill(Qt::white);
        writePng(path, picture);
        const QByteArray older = bytesOf(path);
        picture.fill(Qt::black);
        const std::vector<std::function<void(const Progress&)>> jobs{
            [&](const Progress& progress) { writePng(path, picture, progress); },
            [&](const Progress& progress) {
                writeHandout(path, readDeck(talk, {}), localPaper(), progress);
            }};
        for (const auto& job : jobs) {
            std::optional<NextDialog> notice;
            const NextDialog progressDialog([&](QWidget& dialog) {
                QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
                notice.emplace();
            });
            QVERIFY(!attemptLongJob(app.window, "Working", [&](const Progress& progress) {
                job([&](double share) {
                    while (!notice) // As long as it takes the user to lose patience.
                        progress(share);
                });
            }));
            QVERIFY(notice && notice->words.contains("Cancelled"));
            QCOMPARE(bytesOf(path), older);
        }
    }

    void worksFromTheCommandLine() {
        const auto run = [](const QStringList& arguments) {
            return QProcess::execute(HILLOCK_PROGRAM, arguments);
        };
        const QString pdf = m_folder.filePath("guide.pdf");
        const QString png = m_folder.filePath("slide.png");
        QCOMPARE(run({"--lesson", "neuron", "--handout", pdf, "--present", "--screenshot", png, "--size",
                      "1024x768"}),
                 0);
        QVERIFY(textOfPdf(pdf).contains("Predict first"));
        QCOMPARE(QImage(png).size(), QSize(1024, 768));
        QCOMPARE(run({"--handout", png}), 2);
        QCOMPARE(run({"--handout", m_folder.filePath("no/such.pdf")}), 1);
    }
};

QTEST_MAIN(PresentTest)
#include "present_test.moc"
