#pragma once

#include "ui/plot/figure.h"

// Finding marks in a figure.
namespace hillock {

/// Lasts only as long as its figure.
struct Hit {
    const Panel* panel = nullptr;
    const Mark* mark = nullptr;
    Spot spot;

    explicit operator bool() const { return mark != nullptr; }
};

/// The nearest grip under that point of the page, or else the topmost mark there, among those that are
/// `wanted`.
Hit markAt(const Figure& figure, QPointF point, const std::function<bool(const Mark&)>& wanted);
Hit markWithId(const Figure& figure, const QString& id);
/// In the order in which Tab visits them.
std::vector<Hit> handlesOf(const Figure& figure);

} // namespace hillock
