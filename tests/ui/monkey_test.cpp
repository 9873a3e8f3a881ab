#include "core/lessons/lessons.h"
#include "tests/ui/support.h"
#include "ui/plot/geometry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSettings>
#include <QTemporaryDir>

#include <print>

using namespace hillock;
using namespace hillock::testing;

namespace {

QStringList warnings;

void noteWarning(QtMsgType type, const QMessageLogContext&, const QString& text) {
    // The offscreen platform says so whenever it is asked to do something to a real screen.
    if (type != QtDebugMsg && type != QtInfoMsg && !text.startsWith("This plugin does not support") &&
        !text.contains("XDG_RUNTIME_DIR"))
        warnings << text;
}

/// A user with no plan.
class Monkey {
public:
    Monkey(App& app, int seed) : m_app(app), m_random(seed) {}

    void act() {
        const int choice = m_random.bounded(100);
        if (choice < 25)
            dragHandle();
        else if (choice < 50)
            clickWidget();
        else if (choice < 72)
            pressKey();
        else if (choice < 82)
            enterText();
        else if (choice < 90)
            m_app.trigger(anyOf<const char*>({"undo", "undo", "redo", "pin", "next step", "next step",
                                              "previous step", "copy scene", "paste", "reset", "dark"}));
        else if (choice < 97)
            QTest::mouseMove(m_app.window.windowHandle(), anyPoint(m_app.window.rect()));
        else if (choice < 98)
            m_app.window.resize(m_random.bounded(900, 1700), m_random.bounded(600, 1000));
        else
            m_app.session.show(anyOf(lessons()));
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <class T>
    T anyOf(std::initializer_list<T> items) {
        return items.begin()[m_random.bounded(static_cast<int>(items.size()))];
    }
    template <class Items>
    const Items::value_type& anyOf(const Items& items) {
        return items[m_random.bounded(static_cast<int>(items.size()))];
    }
    QPoint anyPoint(const QRect& rect) {
        return rect.topLeft() + QPoint(m_random.bounded(std::max(1, rect.width())),
                                       m_random.bounded(std::max(1, rect.height())));
    }
    template <class Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = m_app.window.findChildren<Widget*>();
        widgets.removeIf([&](const Widget* widget) {
            return widget->visibleRegion().isEmpty() || widget->window() != &m_app.window ||
                   widget->focusPolicy() == Qt::NoFocus;
        });
        return widgets.isEmpty() ? nullptr : anyOf(widgets);
    }

    void drag(QPoint from, QPoint to) {
        QWindow* window = m_app.window.windowHandle();
        const auto inWindow = [this](QPoint point) {
            return clampedTo(QRectF(m_app.window.rect()).adjusted(1, 1, -2, -2), point).toPoint();
        };
        from = inWindow(from);
        to = inWindow(to);
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        QTest::mouseMove(window, (from + to) / 2);
        if (m_random.bounded(20) == 0)
            pressKey();
        QTest::mouseMove(window, to);
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
    }

    void dragHandle() {
        Canvas& canvas = m_app.canvas();
        const std::vector<Hit> handles = handlesOf(canvas.figure());
        if (handles.empty())
            return;
        const QRectF bounds = anyOf(handles).mark->bounds;
        const QPoint from = canvas.mapTo(
            &m_app.window,
            anyPoint(
                QRectF(canvas.toWidget(bounds.topLeft()), canvas.toWidget(bounds.bottomRight())).toRect()));
        drag(from, m_random.bounded(4) == 0 ? from : anyPoint(m_app.window.rect()));
    }

    void clickWidget() {
        const QWidget* widget = anyVisible<QWidget>();
        const QPoint at = widget->mapTo(&m_app.window, anyPoint(widget->visibleRegion().boundingRect()));
        drag(at, m_random.bounded(4) == 0 ? at + QPoint(m_random.bounded(-200, 200), 0) : at);
    }

    void pressKey() {
        m_app.key(
            anyOf({Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                   Qt::Key_Down, Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Home, Qt::Key_End,
                   Qt::Key_PageUp, Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Delete, Qt::Key_7}),
            m_random.bounded(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void enterText() {
        auto* field = anyVisible<QLineEdit>();
        if (field == nullptr)
            return;
        QApplication::clipboard()->setText(anyOf({"0",
                                                  "1",
                                                  "-1",
                                                  "2",
                                                  "64",
                                                  "1e6",
                                                  "-1e6",
                                                  "1e-300",
                                                  "1/0",
                                                  "",
                                                  "[]",
                                                  "0, 0",
                                                  "0, 0, 0",
                                                  "1, 2, 3, 4, 5",
                                                  "1e6, -1e6",
                                                  "[0 0; 0 0]",
                                                  "[1 2 3; 2 4 6]",
                                                  "1/(t-1)",
                                                  "exp(99t)",
                                                  "<b>{*$_",
                                                  "yes"}));
        field->setFocus();
        m_app.key(Qt::Key_A, Qt::ControlModifier);
        m_app.key(Qt::Key_V, Qt::ControlModifier);
        m_app.key(Qt::Key_Return);
    }

    App& m_app;
    QRandomGenerator m_random;
};

} // namespace

// MONKEY_ACTS and MONKEY_SEED make a longer run, or another one.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaks() {
        const QTemporaryDir folder;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        const QtMessageHandler usual = qInstallMessageHandler(noteWarning);
        const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
        App app("neuron");
        // Whatever opens over the window is dismissed, so that no file is touched.
        QTimer dismiss;
        dismiss.callOnTimeout([&app] {
            for (QWidget* other : QApplication::topLevelWidgets())
                if (other != &app.window && other->isVisible() && other->close())
                    app.window.activateWindow();
        });
        dismiss.start(5);

        Monkey monkey(app, qEnvironmentVariable("MONKEY_SEED", "1").toInt());
        const int acts = qEnvironmentVariable("MONKEY_ACTS", "2000").toInt();
        QElapsedTimer clock;
        clock.start();
        for (int act = 1; act <= acts; ++act) {
            monkey.act();
            // A long run shows that it lives, and whether it slows down or piles up objects.
            if (act % 5000 == 0)
                std::println(stderr, "{} acts, {} s, {} objects in the window", act, clock.elapsed() / 1000,
                             app.window.findChildren<QObject*>().size());
            const QStringList faults = faultsOf(app.canvas().figure()).filter("is no number") + warnings;
            QVERIFY2(faults.isEmpty(),
                     qPrintable(QString("Act %1: %2\n%3")
                                    .arg(act)
                                    .arg(faults.join("; "),
                                         writeScene(app.state().lesson(), app.state().values()).left(600))));
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
