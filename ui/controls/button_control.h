#pragma once

#include "ui/controls/control.h"

class QPushButton;

namespace hillock {

struct Button {
    QString label;
    std::function<Edit(const Values&)> edit;
    /// Where this is false, the button is greyed out.
    std::function<bool(const Values&)> enabled;
};

/// A row of buttons, each of which makes one edit.
class ButtonControl : public Control {
public:
    ButtonControl(LessonState& state, std::vector<Button> buttons);

protected:
    void display(const Values& values) override;

private:
    std::vector<Button> m_buttons;
    std::vector<QPushButton*> m_widgets;
};

} // namespace hillock
