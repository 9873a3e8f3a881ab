#pragma once

#include "core/lesson/field.h"

// Inputs that mean the same in several lessons.
namespace hillock::fields {

/// The window shows this one as the switch above the figure.
Field view(std::vector<Choice> views);
Field seed();
Field sigma(const QString& help);
Field nonlinearity();
Field steepness();
Field bias();

} // namespace hillock::fields
