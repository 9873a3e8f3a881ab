#pragma once

#include "core/text/legible.h"
#include "ui/plot/figure.h"

namespace hillock {

/// A row of a small table of live results. All three are markup.
struct Fact {
    QString name;
    QString value;
    QString meaning; ///< Its tooltip.
};

/// The fact of a number. If that is undefined, the tooltip gives the reason.
Fact factOf(const QString& name, const Maybe<double>& value, const QString& meaning,
            QString (*written)(const Maybe<double>&) = legible);

/// A table along the bottom of `box`. Returns the room above it.
QRectF addFacts(Figure& figure, const QRectF& box, const std::vector<Fact>& facts);

} // namespace hillock
