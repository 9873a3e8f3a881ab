#include "tests/ui/support.h"

#include "core/lessons/lessons.h"
#include "ui/plot/geometry.h"
#include "ui/plot/label_placement.h"
#include "ui/text/markup.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace hillock::testing {
namespace {

QString shownText(const Mark& mark) {
    const auto* label = std::get_if<Label>(&mark.shape);
    return label != nullptr && !label->hidden ? plainText(label->text.markup()).trimmed() : QString();
}

} // namespace

App::App(const QString& lessonId, const Edit& scene, QSize size) {
    setTheme({});
    session.show(findLesson(lessonId));
    state().replace(state().lesson().with(scene), {});
    session.history().clear();
    window.resize(size);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not open");
}

Maybe<Value> App::result(const QString& key) {
    state().settle();
    return state().lesson().result(key).get(*state().outcome());
}

const Figure& App::figure() {
    state().settle();
    QApplication::processEvents();
    return canvas().figure();
}

QPoint App::pointOf(const QString& markId) {
    const Hit hit = markWithId(figure(), markId);
    if (!hit)
        throw std::runtime_error("no mark " + markId.toStdString());
    return canvas()
        .toWidget(hit.mark->isGrip() ? hit.mark->bounds.center() : hit.panel->toPage(hit.spot.at))
        .toPoint();
}

QPoint App::pointOf(const QString& panelId, QPointF data) {
    for (const Panel& panel : figure().panels())
        if (panel.id == panelId)
            return canvas().toWidget(panel.toPage(data)).toPoint();
    throw std::runtime_error("no panel " + panelId.toStdString());
}

void App::send(QEvent::Type type, QPoint at, Qt::MouseButton button) {
    QMouseEvent event(type, at, canvas().mapToGlobal(at), button, m_held, Qt::NoModifier);
    QApplication::sendEvent(&canvas(), &event);
    QApplication::processEvents();
}

void App::moveTo(QPoint at) {
    send(QEvent::MouseMove, at, Qt::NoButton);
}

void App::press(QPoint at) {
    moveTo(at);
    canvas().setFocus(Qt::MouseFocusReason);
    m_held = Qt::LeftButton;
    send(QEvent::MouseButtonPress, at, Qt::LeftButton);
}

void App::release(QPoint at) {
    m_held = Qt::NoButton;
    send(QEvent::MouseButtonRelease, at, Qt::LeftButton);
}

QString App::hover(QPoint at) {
    moveTo(at);
    return plainText(canvas().tooltip());
}

void App::click(QPoint at) {
    press(at);
    release(at);
}

void App::drag(QPoint from, QPoint to) {
    press(from);
    for (const double share : {0.3, 0.7, 1.0})
        moveTo(from + (to - from) * share);
    release(to);
}

void App::focusHandle(const QString& markId) {
    const std::vector<Hit> handles = handlesOf(figure());
    const auto found = std::ranges::find(handles, markId, [](const Hit& hit) { return hit.mark->id; });
    if (found == handles.end())
        throw std::runtime_error("no handle " + markId.toStdString());
    const auto tabs = found - handles.begin();
    canvas().clearFocus();
    canvas().setFocus(Qt::TabFocusReason);
    for (int i = 0; i < tabs; ++i)
        key(Qt::Key_Tab);
}

void App::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    QApplication::processEvents();
}

QWidget& App::control(const QString& inputKey) {
    const auto all = window.page().findChildren<QWidget*>(inputKey);
    const auto shown = [&] { return std::ranges::find_if(all, &QWidget::isVisible); };
    if (auto* more = window.page().findChild<QAbstractButton*>("more");
        more != nullptr && shown() == all.end())
        more->setChecked(true);
    QApplication::processEvents();
    if (shown() == all.end())
        throw std::runtime_error("no visible control for " + inputKey.toStdString());
    return **shown();
}

void App::type(const QString& inputKey, const QString& text) {
    auto& field = widget<QLineEdit>(inputKey);
    field.setFocus();
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Delete);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, character, Qt::NoModifier);
    key(Qt::Key_Return);
}

QString App::refusal(const QString& inputKey) {
    const auto* label = control(inputKey).findChild<QLabel*>("refusal");
    return label != nullptr && label->isVisible() ? label->text() : QString();
}

void App::clickButton(const QString& name) {
    for (auto* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text() == name || button->accessibleName() == name)) {
            QTest::mouseClick(button, Qt::LeftButton);
            QApplication::processEvents();
            return;
        }
    }
    throw std::runtime_error("no button " + name.toStdString());
}

void App::trigger(const QString& action) {
    const QKeyCombination keys = window.findChild<QAction*>(action)->shortcut()[0];
    key(keys.key(), keys.keyboardModifiers());
}

NextDialog::NextDialog(std::function<void(QWidget&)> answer) {
    m_poll.callOnTimeout([this, answer = std::move(answer)] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            m_poll.stop();
            for (const auto* label : dialog->findChildren<QLabel*>())
                words += label->text();
            answer(*dialog);
        }
    });
    m_poll.start(5);
}

QStringList faultsOf(const Figure& figure) {
    static const QRegularExpression notANumber("\\b(nan|inf)\\b", QRegularExpression::CaseInsensitiveOption);
    QStringList faults;
    for (const Readout& readout : figure.readouts)
        if (plainText(readout.markup()).contains(notANumber))
            faults << QString("'%1' is no number").arg(readout.markup());
    std::vector<std::pair<QRectF, QString>> placed;
    for (const Panel& panel : figure.panels()) {
        for (const Mark& mark : panel.marks) {
            const QString text = shownText(mark);
            if (text.isEmpty())
                continue;
            if (text.contains(notANumber))
                faults << QString("'%1' is no number").arg(text);
            if (!grown(QRectF({0, 0}, figure.pageSize()), 0.5).contains(mark.bounds))
                faults << QString("'%1' is off the page").arg(text);
            for (const auto& [bounds, other] : placed)
                if (labelsCollide(bounds, mark.bounds))
                    faults << QString("'%1' lies on '%2'").arg(text, other);
            placed.emplace_back(mark.bounds, text);
        }
    }
    return faults;
}

QString headline(App& app) {
    for (const auto* label : app.window.findChildren<QLabel*>("headline"))
        if (label->isVisible())
            return label->text();
    return {};
}

void openTwoLessonDeck(App& app) {
    app.window.files().openText("```hillock\nformat = 1\n```\n"
                                "# One\n```scene\nlesson = 'noise'\n```\n"
                                "# Two\n```scene\nlesson = 'projection'\n```\n"
                                "```predict\nquestion = 'And then?'\nchoices = ['Less', 'More']\n"
                                "answer = 2\nreveal = { w = [4, 2] }\n```\n",
                                {});
}

} // namespace hillock::testing
