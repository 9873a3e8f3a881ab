#pragma once

namespace hillock {

class MainWindow;

/// A photo that is dropped on the window goes to the lesson on show or, if that takes no picture, to the
/// first lesson that does.
void acceptPhotoDrops(MainWindow& window);

} // namespace hillock
