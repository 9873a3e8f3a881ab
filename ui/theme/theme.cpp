#include "ui/theme/theme.h"

#include "ui/theme/widget_style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace hillock {
namespace {

// In the order of Role. The hues are Okabe and Ito's, moved until they reach 4.5:1 on both grounds.
constexpr std::array<QRgb, 11> lightColours{0xffffff, 0xf6f5f1, 0xecebe7, 0xdcdad3, 0x82888f, 0x565e68,
                                            0x1b2028, 0x0069aa, 0xbd4500, 0x007655, 0x9a3f82};
constexpr std::array<QRgb, 11> darkColours{0x10141a, 0x1a2029, 0x262e39, 0x38424f, 0x788492, 0xaab4c0,
                                           0xf2f4f7, 0x56b4e9, 0xff8f57, 0x3ddba4, 0xe59bcb};

Theme shownTheme;

QPalette paletteOf(Theme t) {
    QPalette palette(t[Role::Ground], t[Role::Panel]);
    palette.setColor(QPalette::Base, t[Role::Ground]);
    palette.setColor(QPalette::AlternateBase, t[Role::Panel]);
    palette.setColor(QPalette::ToolTipBase, t[Role::Text]);
    palette.setColor(QPalette::ToolTipText, t[Role::Ground]);
    palette.setColor(QPalette::Highlight, t[Role::Quiet]);
    palette.setColor(QPalette::HighlightedText, t[Role::Ground]);
    palette.setColor(QPalette::PlaceholderText, t[Role::Quiet]);
    palette.setColor(QPalette::Link, t[Role::Input]);
    for (const auto ink : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(ink, t[Role::Text]);
        palette.setColor(QPalette::Disabled, ink, t[Role::Axis]);
    }
    return palette;
}

QFont fontOf(const QString& family, QFont::StyleHint fallback, int pixels) {
    QFont font(family);
    // Without hinting, text keeps its proportions at every scale.
    font.setStyleHint(fallback, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixels);
    return font;
}

} // namespace

QColor Theme::operator[](Role role) const {
    return {(dark ? darkColours : lightColours).at(std::to_underlying(role))};
}

QColor Theme::faint(Role role, double strength) const {
    const QColor ink = (*this)[role];
    const QColor ground = (*this)[Role::Ground];
    const auto blend = [strength](int from, int to) { return qRound(from + strength * (to - from)); };
    return {blend(ground.red(), ink.red()), blend(ground.green(), ink.green()),
            blend(ground.blue(), ink.blue())};
}

QColor Theme::translucent(Role role, double opacity) const {
    QColor colour = (*this)[role];
    colour.setAlpha(qRound(255 * opacity));
    return colour;
}

Theme theme() {
    return shownTheme;
}

void setTheme(Theme chosen) {
    shownTheme = chosen;
    if (dynamic_cast<WidgetStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new WidgetStyle);
        QApplication::setFont(textFont(type::body - 1));
    }
    QApplication::setPalette(paletteOf(chosen));
    QToolTip::setPalette(paletteOf(chosen));
}

QFont textFont(int pixels, bool bold) {
    QFont font = fontOf("Inter", QFont::SansSerif, pixels);
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    return font;
}

QFont mathFont(int pixels, bool bold, bool italic) {
    QFont font = fontOf("STIXGeneral", QFont::Serif, pixels);
    font.setBold(bold);
    font.setItalic(italic);
    return font;
}

} // namespace hillock
