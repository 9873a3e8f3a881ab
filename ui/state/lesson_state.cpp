#include "ui/state/lesson_state.h"

#include "core/bad_input.h"
#include "core/lesson/blend.h"
#include "ui/state/motion.h"
#include "ui/text/markup.h"

#include <QUndoStack>
#include <QVariantAnimation>

namespace hillock {

/// The one undo command: it swaps a lesson's inputs as a whole.
class LessonState::Swap : public QUndoCommand {
public:
    Swap(LessonState& state, Values after, const QString& name)
        : QUndoCommand(name),
          m_state(state),
          m_step(state.m_step),
          m_before(state.values()),
          m_after(std::move(after)) {}

    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Swap*>(command);
        if (&next.m_state != &m_state || next.m_step != m_step)
            return false;
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

    void undo() override {
        m_undone = true;
        show(m_before);
    }
    void redo() override { show(m_after); }

private:
    void show(const Values& values) {
        m_state.set(values);
        if (m_undone) {
            m_state.endGesture();
            emit m_state.revisited();
        }
    }

    LessonState& m_state;
    int m_step;
    Values m_before;
    Values m_after;
    bool m_undone = false;
};

LessonState::LessonState(const Lesson& lesson, QUndoStack& history)
    : m_lesson(lesson), m_history(history), m_runner(lesson), m_ghost(lesson) {
    connect(&m_runner, &Runner::outcomeChanged, this, &LessonState::figureChanged);
    connect(&m_ghost.runner(), &Runner::outcomeChanged, this, &LessonState::figureChanged);
    set(lesson.defaults);
}

QString LessonState::edit(const Edit& edit, const void* gesture) {
    try {
        const Values next = m_lesson.edited(m_values, edit);
        if (edit.empty() || next == m_values)
            return {};
        if (gesture == nullptr || gesture != m_gesture)
            ++m_step;
        m_gesture = gesture;
        m_history.push(new Swap(*this, next, plainText(m_lesson.field(edit.front().key).label)));
        return {};
    } catch (const BadInput& bad) {
        return bad.message();
    }
}

void LessonState::endGesture() {
    m_gesture = nullptr;
}

QString LessonState::play(const Edit& edit) {
    try {
        set(m_lesson.edited(m_values, edit));
        return {};
    } catch (const BadInput& bad) {
        return bad.message();
    }
}

void LessonState::replace(const Values& values, const QString& name) {
    if (values == m_values)
        return;
    endGesture();
    ++m_step;
    m_history.push(new Swap(*this, values, name));
}

void LessonState::glideTo(const Values& values, const QString& name) {
    const Values from = m_values;
    replace(values, name);
    if (!figuresGlide || from == values || m_lesson.isHeavy(from) || m_lesson.isHeavy(values))
        return;
    // Only the picture is under way: the inputs have already arrived.
    m_glide = new QVariantAnimation(this);
    m_glide->setStartValue(0.0);
    m_glide->setEndValue(1.0);
    m_glide->setDuration(900);
    m_glide->setEasingCurve(QEasingCurve::InOutQuad);
    connect(m_glide, &QVariantAnimation::valueChanged, this, [this, from](const QVariant& share) {
        if (const auto between = blend(m_lesson, from, m_values, share.toDouble()))
            m_runner.request(*between);
    });
    connect(m_glide, &QVariantAnimation::finished, this, [this] { set(m_values); });
    m_runner.request(blend(m_lesson, from, values, 0).value_or(values));
    m_glide->start();
}

void LessonState::settle() {
    if (m_glide != nullptr)
        set(m_values);
    m_runner.waitUntilDone();
}

void LessonState::pin(bool pinned) {
    m_ghost.pin(pinned ? std::optional(m_values) : std::nullopt);
    emit figureChanged();
}

void LessonState::set(const Values& values) {
    if (auto* glide = std::exchange(m_glide, nullptr)) {
        glide->disconnect(this);
        glide->deleteLater();
    }
    m_values = values;
    m_runner.request(values);
    m_ghost.follow(values);
    emit valuesChanged();
}

} // namespace hillock
