#pragma once

#include <QByteArray>

namespace hillock::codes {

/// A square SVG drawing of a relative (from 1). No two are alike. Its outline is in "currentColor".
const QByteArray& faceOf(int item);

} // namespace hillock::codes
