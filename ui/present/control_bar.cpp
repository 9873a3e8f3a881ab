#include "ui/present/control_bar.h"

#include "ui/controls/plain_controls.h"
#include "ui/controls/player.h"
#include "ui/controls/slider.h"
#include "ui/lessons/views.h"
#include "ui/theme/text_scale.h"

#include <QBoxLayout>

namespace hillock {
namespace {

constexpr int leastControlWidth = 190;
constexpr int mostControls = 4;
constexpr int longestTypedList = 6;

/// None for tables, pictures and long lists, which are edited in the figure.
Control* newBarControl(LessonState& state, const Field& field) {
    switch (field.kind) {
    case Kind::Number:
        return new SliderControl(state, field.key, Role::Text);
    case Kind::Choice:
        return newChoiceControl(state, field);
    case Kind::Switch:
        return newSwitchControl(state, field);
    case Kind::List:
        return state.values()[field.key].vector().size() <= longestTypedList ? newTextControl(state, field)
                                                                             : nullptr;
    case Kind::Text:
        return newTextControl(state, field);
    default:
        return nullptr;
    }
}

/// Moving a widget hides it. A control then hides again by itself if it has nothing to do.
void wake(Control& control) {
    control.show();
    control.refresh();
}

} // namespace

ControlBar::ControlBar(LessonState& state)
    : m_state(state), m_row(new QHBoxLayout(this)), m_store(new QWidget(this)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->setContentsMargins({});
    followFont(*this, [this] { m_row->setSpacing(scaledFor(this, 22)); });
    m_store->hide();
    auto* belowFigure = new QVBoxLayout(m_store);
    auto* panel = new Controls(state, *belowFigure, viewOf(state.lesson()).controls);
    belowFigure->addWidget(panel);
    for (QWidget* widget : m_store->findChildren<QWidget*>()) {
        if (auto* player = dynamic_cast<Player*>(widget)) {
            m_players << player;
        } else if (auto* slider = dynamic_cast<SliderControl*>(widget)) {
            m_all << slider;
            if (slider->parent() == panel && !slider->findChild<Slider*>()->isHidden())
                m_firstSliders << slider;
        }
    }
    m_all = m_players + m_all;
    for (Control* control : m_all)
        wake(*control);
    connect(&state, &LessonState::valuesChanged, this, &ControlBar::arrange);
}

void ControlBar::prefer(const QStringList& keys) {
    m_keys = keys;
    arrange();
}

Control* ControlBar::controlFor(const QString& key) {
    Control* idle = nullptr;
    for (Control* control : m_all) {
        if (!control->keys().contains(key))
            continue;
        if (!control->isHidden())
            return control;
        idle = control;
    }
    if (idle != nullptr || !m_state.values().contains(key))
        return nullptr;
    Control* made = newBarControl(m_state, m_state.lesson().field(key));
    if (made != nullptr) {
        made->setParent(m_store);
        wake(*made);
        m_all << made;
    }
    return made;
}

QList<Control*> ControlBar::byImportance() {
    QList<Control*> wanted = m_players;
    for (const QString& key : m_keys)
        wanted << controlFor(key);
    return wanted << m_firstSliders << controlFor("view");
}

void ControlBar::arrange() {
    const auto places = [this](Control* control) { return m_players.contains(control) ? 2 : 1; };
    int room = std::clamp(width() / scaledFor(this, leastControlWidth), 2, mostControls);
    QList<Control*> chosen;
    for (Control* control : byImportance()) {
        if (control != nullptr && !control->isHidden() && !chosen.contains(control) &&
            places(control) <= room) {
            chosen << control;
            room -= places(control);
        }
    }
    if (chosen == m_shown && m_row->count() > 0 && m_row->stretch(m_row->count() - 1) == room)
        return;
    while (const QLayoutItem* item = m_row->takeAt(0))
        delete item;
    for (Control* control : std::exchange(m_shown, chosen)) {
        if (!chosen.contains(control)) {
            control->setParent(m_store);
            wake(*control);
        }
    }
    for (Control* control : chosen) {
        m_row->addWidget(control, places(control), Qt::AlignVCenter);
        wake(*control);
    }
    m_row->addStretch(room);
}

void ControlBar::resizeEvent(QResizeEvent*) {
    arrange();
}

} // namespace hillock
