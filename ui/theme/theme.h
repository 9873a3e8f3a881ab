#pragma once

#include <QColor>
#include <QFont>

namespace hillock {

/// What a colour means. Only the last four are coloured, so that colour always says something.
enum class Role { Ground, Panel, Grid, Rule, Axis, Quiet, Text, Input, Weight, Output, Noise };

struct Theme {
    bool dark = false;

    QColor operator[](Role role) const;
    /// The role's colour blended with the ground, and still opaque. Strength 1 is the colour itself.
    QColor faint(Role role, double strength) const;
    QColor translucent(Role role, double opacity) const;
};

/// The theme that the window is shown in.
Theme theme();
/// Installs Hillock's style, font and colours in the application.
void setTheme(Theme chosen);

/// Type sizes in pixels, before a figure is scaled.
namespace type {
constexpr int least = 11;
constexpr int small = 13;
constexpr int body = 15;
constexpr int heading = 17;
constexpr int large = 22;
} // namespace type

QFont textFont(int pixels, bool bold = false);
QFont mathFont(int pixels, bool bold, bool italic);

} // namespace hillock
