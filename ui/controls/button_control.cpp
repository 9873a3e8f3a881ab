#include "ui/controls/button_control.h"

#include "ui/theme/folding_row.h"

#include <QPushButton>

#include <ranges>

namespace hillock {

ButtonControl::ButtonControl(LessonState& state, std::vector<Button> buttons)
    : Control(state, {}), m_buttons(std::move(buttons)) {
    auto* row = new FoldingRow;
    row->setSpacing(6);
    for (const Button& button : m_buttons) {
        auto* widget = m_widgets.emplace_back(new QPushButton(button.label));
        // They share the panel's width by the length of their words, and never widen it.
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(widget, widget->sizeHint().width());
        connect(widget, &QPushButton::clicked, this,
                [this, &button] { propose([&] { return button.edit(this->state().values()); }); });
    }
    rows().addLayout(row);
}

void ButtonControl::display(const Values& values) {
    for (const auto& [button, widget] : std::views::zip(m_buttons, m_widgets))
        widget->setEnabled(!button.enabled || button.enabled(values));
}

} // namespace hillock
