#pragma once

#include "core/deck/prose.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"

// Prose as plain words. Delete this and include ui/math/prose_label.h, which has the same interface.
namespace hillock {

struct ProseStyle {
    int size = type::body;
    Role role = Role::Text;
    bool bold = false;
};

class ProseLabel : public MarkupLabel {
public:
    ProseLabel(const Prose& prose, ProseStyle style)
        : MarkupLabel(literal(prose.plain()), style.role, {.size = style.size, .bold = style.bold}) {}
};

} // namespace hillock
