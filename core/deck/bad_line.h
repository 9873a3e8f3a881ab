#pragma once

#include "core/tr.h"

namespace hillock {

/// A fault in a deck, on its way to becoming a BadInput that names the file.
struct BadLine : std::exception {
    BadLine(int where, QString why) : line(where), cause(std::move(why)) {}

    QString in(const QString& name) const {
        return Tr::tr("%1, line %2: %3").arg(name, QString::number(line), cause);
    }

    int line;
    QString cause;
};

} // namespace hillock
