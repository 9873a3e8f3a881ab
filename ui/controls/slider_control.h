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
    using Read = std::function<double(const Values&)>;
    using Write = std::function<Edit(const Values&, double)>;

    SliderControl(LessonState& state, const QString& key, Role role);
    /// For a number that is no input itself, but another way to set one, such as an arrow's angle.
    SliderControl(LessonState& state, Field field, Role role, Read read, Write write);

    /// For a range that depends on other inputs, such as "how many of the n vectors".
    SliderControl& stopsFrom(std::function<Stops(const Values&)> stops);

protected:
    void display(const Values& values) override;

private:
    Field m_field;
    Read m_read;
    Write m_write;
    std::function<Stops(const Values&)> m_stopsFrom;
    Slider* m_slider;
    TextField* m_text;
};

} // namespace hillock
