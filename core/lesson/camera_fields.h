#pragma once

#include "core/lesson/field.h"

// The inputs from which a three-dimensional room is seen.
namespace hillock::fields {

Field azimuth();
Field elevation();
Field zoom();

constexpr Range zoomRange{0.5, 4};

} // namespace hillock::fields
