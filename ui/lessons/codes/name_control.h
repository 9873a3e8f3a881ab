#pragma once

#include "ui/controls/control.h"

namespace hillock {
class TextField;
}

namespace hillock::codes {

/// A field that renames the relative in view.
class NameControl : public Control {
public:
    explicit NameControl(LessonState& state);

protected:
    void display(const Values& values) override;

private:
    TextField* m_name;
};

} // namespace hillock::codes
