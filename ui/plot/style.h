#pragma once

#include "ui/theme/theme.h"

#include <QPointF>

namespace hillock {

/// How a mark is drawn. Start from line() or fill(): line(Role::Output, 3).dashed().
struct Style {
    Role role = Role::Text;
    double width = 0;      ///< Of its line or outline; 0 for none.
    double ink = 1;        ///< Strength of the line.
    double fillShare = 0;  ///< Strength of the fill; 0 for none.
    bool isOpaque = false; ///< A weak fill hides what is behind it, and paints faster.
    bool isDashed = false;
    bool isHatched = false;
    bool isCased = false; ///< A rim of ground keeps the line visible over bars.

    Style outlined(double lineWidth = 1.5) const { return with(&Style::width, lineWidth); }
    Style faint(double strength) const { return with(&Style::ink, strength); }
    Style opaque() const { return with(&Style::isOpaque, true); }
    Style dashed() const { return with(&Style::isDashed, true); }
    Style hatched() const { return with(&Style::isHatched, true); }
    Style cased() const { return with(&Style::isCased, true); }

private:
    template <class T>
    Style with(T Style::* member, T value) const {
        Style changed = *this;
        changed.*member = value;
        return changed;
    }
};

inline Style line(Role role, double width = 2) {
    return {.role = role, .width = width};
}

inline Style fill(Role role, double strength = 1) {
    return {.role = role, .fillShare = strength};
}

/// Directions on the screen from a label's point to its text. Any other direction works too.
namespace side {
constexpr QPointF centre{0, 0};
constexpr QPointF left{-1, 0};
constexpr QPointF right{1, 0};
constexpr QPointF above{0, -1};
constexpr QPointF below{0, 1};
constexpr QPointF aboveLeft{-1, -1};
constexpr QPointF aboveRight{1, -1};
constexpr QPointF belowLeft{-1, 1};
constexpr QPointF belowRight{1, 1};
} // namespace side

struct LabelStyle {
    Role role = Role::Text;
    int size = type::body;
    bool bold = false;
    QPointF side = side::centre;
    double gap = 0; ///< Between the point and the text.
    bool avoid =
        false; ///< Moves around its point, inside its panel, to clear other labels, handles and lines.
    bool optional = false; ///< Left out if it would lie on another label or a handle.
    bool backed = false;   ///< On a patch of ground, to be read over lines.
    bool upright = false;  ///< Turned to read from bottom to top.
    double wrap = 0;       ///< Lines break at this width.
    double fit = 0;        ///< Shrinks, and then is cut short, to stay this narrow.
    double ink = 1;
};

} // namespace hillock
