#pragma once

#include "ui/controls/control.h"
#include "ui/theme/theme.h"

namespace hillock {

class Slider;
class TextField;

/// A number: a slider over its useful range, and a field that takes the whole range.
/// With no stops it is the field alone.
class SliderControl : public Control {
public:
    SliderControl(LessonState& state, const QString& key, Role role);

    /// For a range that depends on other inputs, such as "how many of the n vectors".
    SliderControl& stopsFrom(std::function<Stops(const Values&)> stops);

protected:
    void display(const Values& values) override;

private:
    const Field& m_field;
    std::function<Stops(const Values&)> m_stopsFrom;
    Slider* m_slider;
    TextField* m_text;
};

} // namespace hillock
