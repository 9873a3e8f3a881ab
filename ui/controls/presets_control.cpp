#include "ui/controls/presets_control.h"

#include "core/tr.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace hillock {
namespace {

/// Its name shrinks to fit, where a plain button's would be cut off.
QPushButton* newPresetButton(const QString& name) {
    auto* button = new QPushButton;
    button->setAccessibleName(plainText(name));
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* inside = new QHBoxLayout(button);
    inside->setContentsMargins(11, 0, 6, 0);
    inside->addWidget(new MarkupLabel(name, Role::Text, {.size = type::body - 1, .fit = 1}));
    return button;
}

} // namespace

PresetsControl::PresetsControl(LessonState& state) : Control(state, {}) {
    setObjectName("presets");
    rows().setSpacing(6);
    rows().addWidget(new MarkupLabel(Tr::tr("Presets"), Role::Quiet));
    // Short names share a row.
    constexpr int rowWidth = 184;
    int used = rowWidth;
    QHBoxLayout* row = nullptr;
    for (const Preset& preset : state.lesson().presets) {
        const int needed = fontMetrics().horizontalAdvance(plainText(preset.name)) + 26;
        const bool isShort = needed <= rowWidth / 2;
        if (row == nullptr || !isShort || used + needed > rowWidth) {
            row = new QHBoxLayout;
            rows().addLayout(row);
            used = 0;
        }
        used += isShort ? needed : rowWidth;
        QPushButton* button = newPresetButton(preset.name);
        row->addWidget(button, needed);
        m_presets.emplace_back(button, state.lesson().with(preset.changes));
        connect(button, &QPushButton::clicked, this, [this, &state, &preset] {
            state.replace(state.lesson().withPreset(state.values(), preset), plainText(preset.name));
            display(state.values());
        });
    }
}

void PresetsControl::display(const Values& values) {
    for (std::size_t i = 0; i < m_presets.size(); ++i) {
        const auto& [button, wanted] = m_presets[i];
        // A preset that opens a view of its own does not describe the others.
        const bool setsView = std::ranges::any_of(state().lesson().presets[i].changes,
                                                  [](const Change& change) { return change.key == "view"; });
        button->setChecked(std::ranges::all_of(state().lesson().fields, [&](const Field& field) {
            const bool ignored = field.keptByPresets && !(setsView && field.key == "view");
            return ignored || values[field.key] == wanted[field.key];
        }));
    }
}

} // namespace hillock
