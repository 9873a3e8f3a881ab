#pragma once

namespace hillock {

class Canvas;
class LessonState;

/// Gives each paintable mark the menu of its input, on a right-click.
void offerMarkMenus(Canvas& canvas, LessonState& state);

} // namespace hillock
