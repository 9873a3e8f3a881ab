#pragma once

namespace hillock {

class MainWindow;

/// Gives the window the place, theme and guide that it had last time, and notes them again at the end.
/// Also brings it back if its screen is unplugged.
void rememberWindow(MainWindow& window);

} // namespace hillock
