#pragma once

#include <functional>

class QWidget;

// Sizes in widgets are written for the usual font. Give a widget a larger one, and all within it grow.
namespace hillock {

/// How many times the usual size the widget's font is. With no widget, 1.
double textScale(const QWidget* widget);
/// A length that was chosen for the usual font, at the widget's.
int scaledFor(const QWidget* widget, double length);
void setTextScale(QWidget& widget, double scale);

/// Of the whole application, from 1 to 2.
double applicationTextScale();
void setApplicationTextScale(double scale);

/// A panel beside the figure takes its share of the window, from `least` to `most` pixels.
/// With larger text it takes more, up to a quarter of the window.
int sideWidth(const QWidget& window, double share, int least, int most);

/// Calls `adapt` now and whenever the widget's font changes: for margins and fixed sizes.
void followFont(QWidget& widget, std::function<void()> adapt);

} // namespace hillock
