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

/// Calls `adapt` now and whenever the widget's font changes: for margins and fixed sizes.
void followFont(QWidget& widget, std::function<void()> adapt);

} // namespace hillock
