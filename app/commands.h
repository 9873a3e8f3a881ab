#pragma once

#include "app/request.h"

namespace hillock {

/// Does what the options ask that needs no window on a screen. Throws BadInput or WriteFailed.
void runCommands(const Options& options, const Request& request);

} // namespace hillock
