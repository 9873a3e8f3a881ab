#pragma once

#include <QString>

#include <vector>

namespace hillock::bench {

/// Steps the first slider of a lesson in the real window. `scene` is ID, then any :KEY=VALUE.
std::vector<double> timeLesson(const QString& scene);

} // namespace hillock::bench
