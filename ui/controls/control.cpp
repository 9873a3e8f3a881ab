#include "ui/controls/control.h"

#include "core/bad_input.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"

#include <QVBoxLayout>

namespace hillock {

Control::Control(LessonState& state, QStringList keys)
    : m_state(state), m_keys(std::move(keys)), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setSpacing(4);
    if (!m_keys.isEmpty())
        introduce(state.lesson().field(m_keys.first()));
    connect(&state, &LessonState::valuesChanged, this, &Control::refresh);
}

void Control::introduce(const Field& field) {
    setObjectName(field.key);
    // A tooltip is always read as HTML, which also lets it wrap.
    setToolTip("<p>" + field.help.toHtmlEscaped() + "</p>");
}

Control& Control::onlyWhen(std::function<bool(const Values&)> applies) {
    m_conditions.push_back(std::move(applies));
    return *this;
}

Control& Control::onlyWhen(const QString& key, const QStringList& choices) {
    return onlyWhen([key, choices](const Values& values) { return choices.contains(values[key].text()); });
}

void Control::refresh() {
    const bool applies =
        std::ranges::all_of(m_conditions, [this](const auto& holds) { return holds(m_state.values()); });
    if (!m_conditions.empty())
        setVisible(applies);
    explain({});
    if (applies)
        display(m_state.values());
}

bool Control::propose(const Edit& edit, bool continues) {
    const QString refusal = m_state.edit(edit, continues ? this : nullptr);
    explain(refusal);
    return refusal.isEmpty();
}

bool Control::propose(const std::function<Edit()>& make) {
    try {
        return propose(make());
    } catch (const BadInput& bad) {
        explain(bad.message());
        return false;
    }
}

void Control::explain(const QString& refusal) {
    if (m_refusal == nullptr && !refusal.isEmpty()) {
        m_refusal = new MarkupLabel({}, Role::Text, {.size = type::small});
        m_refusal->setObjectName("refusal");
        m_rows->addWidget(m_refusal);
    }
    if (m_refusal != nullptr) {
        m_refusal->setMarkup(refusal.isEmpty() ? QString() : "{mark:!} " + literal(refusal));
        m_refusal->setVisible(!refusal.isEmpty());
    }
}

} // namespace hillock
