#pragma once

class QMenu;

namespace hillock {

class MainWindow;

/// Present, and the menu of displays to do it on.
void addPresentActions(MainWindow& window, QMenu& menu);
/// Save Handout and Print.
void addHandoutActions(MainWindow& window, QMenu& menu);

} // namespace hillock
