#include "ui/canvas/glow.h"

#include "ui/canvas/cells.h"
#include "ui/plot/geometry.h"

#include <QPainterPath>

namespace hillock {
namespace {

/// The lines along which a mark glows: all of it, or only that one of its parts.
QPainterPath edgesOf(const Panel& panel, const Mark& mark, std::optional<int> part) {
    QPainterPath edges;
    const auto each = [&](qsizetype count, auto add) {
        constexpr qsizetype mostParts = 600; // More would be slow, and show as one blur.
        for (qsizetype i = part.value_or(0); i < std::min<qsizetype>(count, part ? *part + 1 : mostParts);
             ++i)
            add(i);
    };
    if (const auto* bars = std::get_if<Bars>(&mark.shape)) {
        each(bars->tops.size(),
             [&](qsizetype i) { edges.addRect(panel.barRect(*bars, i).value_or(QRectF())); });
    } else if (const auto* dots = std::get_if<Dots>(&mark.shape)) {
        each(dots->centres.size(), [&](qsizetype i) {
            if (const QPointF at = panel.toPage(dots->centres[i]); grown(panel.box, 0.5).contains(at))
                edges.addEllipse(at, dots->radius, dots->radius);
        });
    } else if (const auto* segments = std::get_if<Segments>(&mark.shape)) {
        each(segments->lines.size(), [&](qsizetype i) {
            const QLineF& whole = segments->lines[i];
            if (const auto seen =
                    clippedLine({panel.toPage(whole.p1()), panel.toPage(whole.p2())}, panel.box))
                edges.addPolygon(QPolygonF{seen->p1(), seen->p2()});
        });
    } else if (part && !cellCount(mark).isEmpty()) {
        edges.addRect(cellRect(atCell({&panel, &mark}, *part)));
    } else if (mark.outline.empty()) {
        const double radius = mark.isGrip() ? mark.bounds.height() / 2 : 2;
        edges.addRoundedRect(mark.bounds, radius, radius);
    }
    for (const QPolygonF& piece : mark.outline)
        edges.addPolygon(piece);
    if (std::holds_alternative<Area>(mark.shape))
        edges.closeSubpath();
    return edges;
}

} // namespace

void paintGlow(Brush& brush, const Figure& figure) {
    for (const Tie& tie : figure.litMarks()) {
        for (const Panel& panel : figure.panels()) {
            for (const Mark& mark : panel.marks) {
                if (mark.id != tie.markId)
                    continue;
                const QPen pen(brush.colours().translucent(mark.style.role, 0.35), mark.style.width + 10,
                               Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
                brush.onPage([&](QPainter& page) {
                    page.setRenderHint(QPainter::Antialiasing);
                    page.strokePath(edgesOf(panel, mark, tie.part), pen);
                });
            }
        }
    }
}

} // namespace hillock
