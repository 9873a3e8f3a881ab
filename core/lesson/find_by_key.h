#pragma once

#include "core/bad_input.h"
#include "core/text/format.h"

#include <QStringList>

#include <functional>

namespace hillock {

/// The item with that key. If there is none, throws BadInput with `complaint`, in which
/// %1 is the key that was asked for and %2 those that exist.
template <class Items, class KeyOf>
const auto& findByKey(const Items& items, KeyOf keyOf, const QString& key, QString (*complaint)()) {
    for (const auto& item : items)
        if (std::invoke(keyOf, item) == key)
            return item;
    QStringList keys;
    for (const auto& item : items)
        keys << std::invoke(keyOf, item);
    throw BadInput(complaint().arg(quoted(key), keys.join(", ")));
}

} // namespace hillock
