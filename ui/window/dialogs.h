#pragma once

#include <QWidget>

#include <functional>

namespace hillock {

/// A path that ends in `suffix`, which the user has agreed to replace if it exists. Empty if they cancel.
QString askWhereToSave(QWidget& parent, const QString& suggestion, const QString& kind,
                       const QString& suffix);

/// Asks before work is lost. True only for the button `lose`: Enter and Escape both mean `keep`.
bool agreesToLose(QWidget& parent, const QString& title, const QString& text, const QString& lose,
                  const QString& keep);

/// Runs something that reads or writes a file. If it throws, tells the user why and returns false.
bool attempt(QWidget& parent, const std::function<void()>& action);

} // namespace hillock
