#pragma once

#include <QJsonObject>
#include <QWidget>

#include <functional>

namespace hillock::bench {

/// Prints one JSON line with the median and the 99th percentile.
void report(const QString& workload, std::vector<double> milliseconds, QJsonObject extra = {});

/// Shows the window without a frame, over the whole display.
void fillDisplay(QWidget& window);

/// Milliseconds for `act`, the painting that it causes, and a round trip to the display server.
double timeUntilShown(const std::function<void()>& act);

/// Times frames in a window that fills the display. A frame is `step`, the painting of
/// `surface`, the flush, and a round trip to the display server. Throws unless each frame is painted
/// exactly once and the screen is seen to change.
std::vector<double> timeFrames(QWidget& window, QWidget& surface, const std::function<void()>& step);

/// Calls `job` once to warm up, and then for 0.7 s.
std::vector<double> timeCalls(const std::function<void()>& job);

} // namespace hillock::bench
