#pragma once

namespace hillock {

/// Tells Qt how to describe our own widgets to a screen reader. It costs nothing until one asks.
void supportScreenReaders();

} // namespace hillock
