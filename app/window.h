#pragma once

#include "app/request.h"

namespace hillock {

/// Shows the window, where it was last left unless the options say otherwise, and returns the exit code.
int runWindow(const Options& options, const Request& request);

/// Of the window as a new user would find it. Nothing remembered is read or changed.
void writeScreenshot(const Options& options, const Request& request);

} // namespace hillock
