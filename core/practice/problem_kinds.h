#pragma once

#include "core/lesson/value.h"
#include "core/math/random.h"

#include <map>

namespace hillock {

/// A problem before the lesson has solved it.
struct Setting {
    QString question;
    QString method; ///< The working, up to the answer.
    Edit scene;
    QString resultKey;
};

using ProblemKind = Setting (*)(Random&);

/// By lesson id.
const std::map<QString, std::vector<ProblemKind>>& problemKinds();

/// A number, or a vector as a row in brackets.
QString asTex(const Vector& v);

} // namespace hillock
