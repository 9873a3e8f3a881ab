#pragma once

namespace hillock {

class MainWindow;

/// Gives the window its Deck menu, the editor behind it, and a watch on the open deck's file.
void addDeckMenu(MainWindow& window);

/// For a start that has found a deck with unsaved changes: asks whether to go on with them, and opens the
/// editor if so. Returns whether changes were taken back.
bool offerUnsavedChanges(MainWindow& window);

} // namespace hillock
