#pragma once

#include "ui/course/course.h"

namespace hillock {

/// All that the next start needs to carry on. It shares nothing with the window, so any thread may write it.
struct Snapshot {
    const Lesson* lesson = nullptr;
    std::vector<std::pair<const Lesson*, Values>> scenes; ///< Those that differ from their defaults.
    Course::Mode mode = Course::Mode::Guide;
    Course::Places places;
    std::optional<Document> document;
    Place documentPlace;
};

Snapshot snapshotOf(Course& course);
void restore(Course& course, const Snapshot& snapshot);

QByteArray writeSnapshot(const Snapshot& snapshot);
/// Throws BadInput if the bytes are damaged, or are from a later version.
Snapshot readSnapshot(const QByteArray& bytes);

} // namespace hillock
