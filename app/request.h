#pragma once

#include "app/options.h"
#include "core/lesson/lesson.h"

namespace hillock {

/// The lesson that the command line names, and its inputs.
struct Request {
    const Lesson& lesson;
    Values values;
};

/// Checks all the settings together. Throws BadInput.
Request readRequest(const Options& options);

} // namespace hillock
