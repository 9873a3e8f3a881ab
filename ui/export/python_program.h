#pragma once

#include "core/lesson/lesson.h"

namespace hillock {

/// A NumPy program that computes and plots the lesson from these inputs. It is resources/python/ID.py, with
/// a new value on each line from "# Inputs" to the next blank one. There, a key that Python reserves ends
/// in an underscore, a text is a formula in t, and a picture is its greys at `size` pixels a side.
QByteArray pythonProgram(const Lesson& lesson, const Values& values);

} // namespace hillock
