#pragma once

class QMimeData;

namespace hillock {

class MainWindow;

/// Opens what was pasted or dropped: a .hillock file, a scene as text, or a photo, which goes to a lesson
/// that takes one. Returns false if it is none of these.
bool takeIn(MainWindow& window, const QMimeData& data);

/// Whether takeIn would take it.
bool isForWindow(const QMimeData& data);

void takeDrops(MainWindow& window);

} // namespace hillock
