#include "core/lessons/lessons.h"
#include "tests/extremes.h"
#include "tests/ui/support.h"
#include "ui/lessons/views.h"
#include "ui/math/live_formula.h"

using namespace hillock;
using namespace hillock::testing;

class EveryLessonTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Lesson& each : lessons())
            QTest::newRow(qPrintable(each.id)) << each.id;
    }

    void initTestCase() { setTheme({}); }

    void labelsStayApartAndShowNumbers() {
        QStringList faults;
        for (const Scene& scene : scenesOf(lesson())) {
            for (const Edit& view : viewsOf(lesson())) {
                const Outcome outcome = lesson().compute(lesson().edited(scene.values, view), ignoreProgress);
                // The figure's size in a window of 1024×768, and in one of 1920×1080.
                for (const QSizeF pixels : {QSizeF(570, 630), QSizeF(1238, 942)}) {
                    Figure figure(pixels / pageScale(pixels), pageScale(pixels));
                    viewOf(lesson()).draw(figure, outcome);
                    figure.finish();
                    QVERIFY(!figure.title.isEmpty() && !figure.readouts.empty());
                    for (const QString& fault : faultsOf(figure))
                        faults << QString("%1, %2, %3 wide: %4")
                                      .arg(scene.name, view.empty() ? "" : view[0].value.text())
                                      .arg(pixels.width())
                                      .arg(fault);
                }
            }
        }
        for (const QString& fault : faults.mid(0, 40))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void formulasAreSoundTex() {
        std::vector<Values> scenes{lesson().defaults};
        for (const Preset& preset : lesson().presets)
            scenes.push_back(lesson().with(preset.changes));
        for (const Values& scene : scenes) {
            for (const Edit& view : viewsOf(lesson())) {
                const Outcome outcome = lesson().compute(lesson().edited(scene, view), ignoreProgress);
                Figure figure({930, 770}, 1);
                figure.waitsForTex = true;
                viewOf(lesson()).draw(figure, outcome);
                figure.finish();
                for (const Mark& mark : figure.page().marks)
                    if (const auto* equation = std::get_if<Equation>(&mark.shape))
                        QCOMPARE(equation->formula->error(), "");
            }
        }
    }

    void everyTermPointsAtAMark() {
        QStringList loose;
        for (const Edit& view : viewsOf(lesson())) {
            const Outcome outcome = lesson().compute(lesson().with(view), ignoreProgress);
            Figure figure({930, 770}, 1);
            figure.waitsForTex = true;
            viewOf(lesson()).draw(figure, outcome);
            figure.finish();
            const auto isDrawn = [&](const QString& id) {
                return static_cast<bool>(markWithId(figure, Tie(id).markId));
            };
            for (const Mark& mark : figure.page().marks)
                if (const auto* equation = std::get_if<Equation>(&mark.shape))
                    for (const LiveFormula::Term& term : equation->formula->terms())
                        if (std::ranges::none_of(term.markIds, isDrawn))
                            loose << figure.title + ": " + term.markIds.join(',');
        }
        QVERIFY2(loose.isEmpty(), qPrintable(loose.join("; ")));
    }

    void fitsASmallScreen() {
        App app(lesson().id, {}, {1024, 768});
        QCOMPARE(app.window.size(), QSize(1024, 768));
        QVERIFY(app.canvas().width() > 512);
    }

    void presetsAndResetCanBeUndone() {
        App app(lesson().id);
        for (const Preset& preset : lesson().presets) {
            const Values before = app.state().values();
            app.clickButton(plainText(preset.name));
            QVERIFY(app.state().values() == lesson().withPreset(before, preset));
            app.figure();
        }
        const Values last = app.state().values();
        app.trigger("reset");
        QVERIFY(app.state().values() == lesson().defaults);
        while (app.session.history().canUndo())
            app.trigger("undo");
        QVERIFY(app.state().values() == lesson().defaults);
        while (app.session.history().canRedo() && app.state().values() != last)
            app.trigger("redo");
        QVERIFY(app.state().values() == last);
    }

    void handlesAnswerToTheKeyboard() {
        for (const Edit& view : viewsOf(lesson())) {
            App app(lesson().id, view);
            QStringList ids;
            for (const Hit& hit : handlesOf(app.figure()))
                if (hit.mark->handle->move)
                    ids << hit.mark->id;
            QCOMPARE(QStringList(ids).removeDuplicates(), 0);
            for (const QString& id : ids.mid(0, 6)) {
                app.focusHandle(id);
                for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Up})
                    if (!app.session.history().canUndo())
                        app.key(key);
                QVERIFY2(app.session.history().canUndo(), qPrintable(id));
                app.trigger("undo");
                QVERIFY(app.state().values() == lesson().with(view));
            }
        }
    }

private:
    static const Lesson& lesson() {
        QFETCH_GLOBAL(QString, id);
        return findLesson(id);
    }
};

QTEST_MAIN(EveryLessonTest)
#include "every_lesson_test.moc"
