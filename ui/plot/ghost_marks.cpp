#include "ui/plot/ghost_marks.h"

#include "core/tr.h"

namespace hillock {
namespace {

std::optional<Shape> ghostOf(const Mark& mark) {
    if (mark.name.isEmpty() || mark.style.role < Role::Input)
        return std::nullopt;
    if (std::holds_alternative<Curve>(mark.shape) || std::holds_alternative<Arrow>(mark.shape))
        return mark.shape;
    const auto* bars = std::get_if<Bars>(&mark.shape);
    if (bars == nullptr)
        return std::nullopt;
    // A line where each bar ended leaves the live bars in view.
    const QPointF half = bars->sideways ? QPointF(0, bars->width / 2) : QPointF(bars->width / 2, 0);
    Segments ends;
    for (const QPointF top : bars->tops)
        ends.lines << QLineF(top - half, top + half);
    return ends;
}

} // namespace

void addGhostMarks(Figure& figure, const Figure& pinned) {
    for (const Panel& old : pinned.panels()) {
        Panel* panel = figure.findPanel(old.id);
        if (panel == nullptr || panel == &figure.page())
            continue;
        for (const Mark& mark : old.marks) {
            if (const std::optional<Shape> shape = ghostOf(mark)) {
                const Style style = line(mark.style.role, 2).faint(0.55);
                panel->add(*shape, std::holds_alternative<Segments>(*shape) ? style : style.dashed())
                    .named(Tr::tr("Pinned: %1").arg(mark.name));
            }
        }
    }
}

} // namespace hillock
