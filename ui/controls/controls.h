#pragma once

#include "ui/controls/button_control.h"
#include "ui/controls/slider_control.h"

class QBoxLayout;

namespace hillock {

/// What a view arranges its controls with, from top to bottom.
/// Inputs that it neither adds nor omits come last, under "More", so that each can be typed.
class Controls : public QWidget {
public:
    /// Controls added with underFigure go into `belowFigure`.
    Controls(LessonState& state, QBoxLayout& belowFigure, const std::function<void(Controls&)>& arrange);

    LessonState& state() const { return m_state; }

    /// The usual control for that input: a slider with a field, a list, a switch, or a field for text.
    Control& add(const QString& key, Role role = Role::Text);
    SliderControl& slider(const QString& key, Role role = Role::Text);
    /// Side by side.
    Control& buttons(std::vector<Button> buttons);
    /// A button that moves on to the next seed.
    Control& newDraws(const QString& label);
    /// A control of the lesson's own, made with `new`.
    Control& add(Control* control);
    Control& underFigure(Control* control);
    /// What is added after this sits under "More". `summary` says in a few words what is there.
    void more(const QString& summary);
    /// For inputs that the figure or a control of the lesson's own already covers.
    void omit(const QStringList& keys);

private:
    Control& adopt(Control* control, QBoxLayout& layout);

    LessonState& m_state;
    QBoxLayout& m_belowFigure;
    QBoxLayout* m_section;
    std::vector<Control*> m_controls;
    QStringList m_covered{"view"};
};

} // namespace hillock
