#pragma once

#include "ui/controls/control.h"

class QPushButton;

namespace hillock {

/// A button for each preset. The one whose inputs are on show is marked.
class PresetsControl : public Control {
public:
    explicit PresetsControl(LessonState& state);

protected:
    void display(const Values& values) override;

private:
    std::vector<std::pair<QPushButton*, Values>> m_presets;
};

} // namespace hillock
