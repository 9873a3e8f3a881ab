#pragma once

#include "ui/plot/figure.h"

namespace hillock {

/// A row of a small table of live results. All three are markup.
struct Fact {
    QString name;
    QString value;
    QString meaning; ///< Its tooltip.
};

/// A table along the bottom of `box`. Returns the room above it.
QRectF addFacts(Figure& figure, const QRectF& box, const std::vector<Fact>& facts);

} // namespace hillock
