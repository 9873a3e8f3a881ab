#pragma once

class QWidget;

namespace hillock {

/// Moves the focus to the next or previous widget in the order in which the window is laid out. Qt's own
/// order is that of creation, which jumps about where pages come and go. False if it cannot tell.
bool tabAlongLayout(QWidget& window, bool forwards);

} // namespace hillock
