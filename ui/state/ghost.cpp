#include "ui/state/ghost.h"

#include "core/bad_input.h"

namespace hillock {

void Ghost::pin(std::optional<Values> values) {
    m_pinned = std::move(values);
    if (m_pinned)
        m_runner.request(*m_pinned);
}

void Ghost::follow(const Values& live) {
    if (!m_pinned)
        return;
    Edit edit;
    for (const Field& field : m_lesson.fields)
        if (field.keptByPresets && live[field.key] != (*m_pinned)[field.key])
            edit.push_back({field.key, live[field.key]});
    try {
        if (!edit.empty())
            pin(m_lesson.edited(*m_pinned, edit));
    } catch (const BadInput&) {
        return; // The live selection has no counterpart in the pinned inputs, so they stay as they are.
    }
}

} // namespace hillock
