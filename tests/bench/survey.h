#pragma once

#include <QString>

// Timings that have no peer, to find what is slowest. Each prints a line for each thing that it times.
namespace hillock::bench {

/// A slider and a drag in every view: at the default inputs, and at the limit that is slowest to show.
/// With a lesson's id, only its views.
void reportViews(const QString& lessonId);

/// Tabs, steps, undo, large inputs, and the command line's outputs.
void reportActions();

} // namespace hillock::bench
