#pragma once

#include "ui/window/main_window.h"

namespace hillock::bench {

/// Each call moves the first slider on show. Empty if there is none.
std::function<void()> sliderStep(MainWindow& window);

/// Steps the first slider of a lesson in the real window. `scene` is ID, then any :KEY=VALUE.
std::vector<double> timeLesson(const QString& scene);

} // namespace hillock::bench
