#pragma once

#include <QWidget>

namespace hillock {

/// Shows plain text over the window for a few seconds, for news that does no harm if missed.
void mention(QWidget& window, const QString& text);
void mentionSaved(QWidget& window, const QString& path);

} // namespace hillock
