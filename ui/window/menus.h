#pragma once

namespace hillock {

class MainWindow;

/// Gives the window its menus and shortcuts, and buttons for the commonest of them.
/// Each action's object name is its English name in lower case, such as "reset".
void addMenus(MainWindow& window);

} // namespace hillock
