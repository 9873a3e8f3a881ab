#pragma once

#include "ui/theme/theme.h"

#include <QString>

#include <optional>
#include <vector>

// The markup of labels, tooltips and readouts:
//   *bold*        $maths$, where lone letters are italic and x_1, e^{−v} are scripts
//   {input:…}     in a role's colour: input, weight, output, noise, quiet or text
//   {mark:…}      highlighted, for a result
//   \*            the character itself
namespace hillock {

/// A stretch of text in one style, with no space or line break inside it.
struct Span {
    QString text;
    std::optional<Role> role;
    bool bold = false;
    bool math = false;
    bool italic = false;
    bool marked = false;
    int script = 0; ///< 1 raised, −1 lowered.
};

std::vector<Span> parseMarkup(const QString& markup);

/// The role that markup and TeX call by that name.
std::optional<Role> roleNamed(const QString& name);

/// Markup that shows `text` exactly. Every piece of a user's text must pass through here.
QString literal(const QString& text);
/// Markup that shows `markup` in the role's colour.
QString coloured(Role role, const QString& markup);
/// Markup that shows `markup` as a highlighted result.
QString marked(Role role, const QString& markup);
/// The words alone, for a screen reader or a menu.
QString plainText(const QString& markup);

} // namespace hillock
