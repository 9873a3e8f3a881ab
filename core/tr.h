#pragma once

#include <QCoreApplication>

namespace hillock {

/// The one translation context: write Tr::tr("...") for whatever a user reads.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(hillock::Tr)
};

} // namespace hillock
