#pragma once

#include "ui/window/main_window.h"

#include <QTest>

namespace hillock::testing {

/// A real window on one lesson, driven by mouse and key events as a student would drive it.
class App {
public:
    explicit App(const QString& lessonId, const Edit& scene = {}, QSize size = {1440, 900});

    Session session;
    MainWindow window{session};

    LessonState& state() { return session.current(); }
    Canvas& canvas() { return window.page().canvas(); }
    Value value(const QString& key) { return state().values()[key]; }
    /// These two wait for any background job.
    Maybe<Value> result(const QString& key);
    const Figure& figure();

    /// Where the mark with that id has its knob, tip or centre, in the canvas. Throws if there is none.
    QPoint pointOf(const QString& markId);
    /// A point of a panel, given in its data units.
    QPoint pointOf(const QString& panelId, QPointF data);

    /// Moves the pointer there, and returns the words of the tooltip.
    QString hover(QPoint at);
    void click(QPoint at);
    void press(QPoint at);
    void moveTo(QPoint at);
    void release(QPoint at);
    /// Press, a few moves, release.
    void drag(QPoint from, QPoint to);
    /// Tabs through the figure's handles to that one. Throws if it cannot be reached.
    void focusHandle(const QString& markId);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// The widget of that type in the control for an input, with "More" opened if need be.
    template <class Widget>
    Widget& widget(const QString& inputKey) {
        auto* found = control(inputKey).findChild<Widget*>();
        if (found == nullptr)
            throw std::runtime_error("no such widget for " + inputKey.toStdString());
        return *found;
    }
    QWidget& control(const QString& inputKey);
    /// Types over the input's field and presses Enter.
    void type(const QString& inputKey, const QString& text);
    /// What is written under the input's control about a refused edit, if anything.
    QString refusal(const QString& inputKey);
    /// The visible button, or preset, with that name.
    void clickButton(const QString& name);
    /// By the shortcut of a menu action, such as "undo" or "reset".
    void trigger(const QString& action);

private:
    void send(QEvent::Type type, QPoint at, Qt::MouseButton button);

    Qt::MouseButtons m_held;
};

/// The heading of the card that the guide shows, such as "Your turn".
QString headline(App& app);
/// Its second step is in a lesson that has practice, and its first is not.
void openTwoLessonDeck(App& app);

/// Waits for a modal dialog, notes its words, and answers it: by default with Escape.
class NextDialog {
public:
    explicit NextDialog(std::function<void(QWidget&)> answer = [](QWidget& dialog) {
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });

    QString words;

private:
    QTimer m_poll;
};

/// What is wrong with a figure's labels: one that is off the page, on another, or shows NaN. Empty if
/// nothing.
QStringList faultsOf(const Figure& figure);

} // namespace hillock::testing
