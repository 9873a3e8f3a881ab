#include "ui/plot/label_placement.h"

#include "ui/plot/geometry.h"

#include <QtMath>

#include <cmath>
#include <map>

namespace hillock {
namespace {

QRectF movedInto(QRectF rect, const QRectF& room) {
    rect.moveLeft(std::max(room.left(), std::min(rect.left(), room.right() - rect.width())));
    rect.moveTop(std::max(room.top(), std::min(rect.top(), room.bottom() - rect.height())));
    return rect;
}

bool crosses(const Panel& panel, const Mark& mark, const QRectF& rect) {
    if (!mark.bounds.intersects(rect))
        return false;
    if (const auto* bars = std::get_if<Bars>(&mark.shape)) {
        for (qsizetype i = 0; i < bars->tops.size(); ++i)
            if (const auto bar = panel.barRect(*bars, i); bar && bar->intersects(rect))
                return true;
    }
    if (const auto* dots = std::get_if<Dots>(&mark.shape))
        return std::ranges::any_of(
            dots->centres, [&](QPointF p) { return grown(rect, dots->radius).contains(panel.toPage(p)); });
    const QRectF near = grown(rect, mark.style.width / 2);
    for (const QPolygonF& piece : mark.outline)
        for (qsizetype i = 1; mark.style.width > 0 && i < piece.size(); ++i)
            if (clippedLine({piece[i - 1], piece[i]}, near))
                return true;
    return false;
}

class LabelPlacer {
public:
    bool isFree(const QRectF& rect) const {
        return std::ranges::none_of(m_taken, [&](const QRectF& other) { return labelsCollide(rect, other); });
    }
    void take(const QRectF& rect) { m_taken.push_back(rect); }

    /// Tries places around the label's point, nearest to its wish first, and keeps the least crowded.
    QRectF bestPlace(const Panel& panel, const Label& label, QSizeF size) const {
        const QPointF point = clampedTo(panel.box, panel.toPage(label.at));
        const double wish = std::atan2(label.style.side.y(), label.style.side.x());
        QRectF best;
        double least = INFINITY;
        for (const double further : {0, 12, 28, 52}) {
            for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4}) {
                const double detour = std::abs(turn) + further / 5;
                if (detour >= least)
                    continue;
                const double angle = wish + qDegreesToRadians(45.0 * turn);
                const QRectF rect = movedInto(
                    rectBeside(point, size, {std::cos(angle), std::sin(angle)}, label.style.gap + further),
                    panel.box);
                if (const double cost = detour + crowding(panel, rect); cost < least) {
                    least = cost;
                    best = rect;
                }
            }
        }
        return best;
    }

private:
    double crowding(const Panel& panel, const QRectF& rect) const {
        double cost = isFree(rect) ? 0 : 1000;
        for (const Mark& mark : panel.marks)
            if (crosses(panel, mark, rect))
                cost += mark.style.width > 0 && mark.style.width < 1.6 ? 4 : 20;
        return cost;
    }

    std::vector<QRectF> m_taken;
};

/// Fixed labels come first, then those that can move, then those that can go.
int turnOf(const LabelStyle& style) {
    return style.avoid ? (style.optional ? 2 : 1) : (style.optional ? 3 : 0);
}

} // namespace

bool labelsCollide(const QRectF& a, const QRectF& b) {
    return a.adjusted(0, 2, 0, -2).intersects(b.adjusted(0, 2, 0, -2));
}

void placeLabels(std::list<Panel>& panels) {
    LabelPlacer placer;
    std::multimap<int, std::pair<Panel*, Mark*>> labels; // By turn, and within a turn as they were added.
    for (Panel& panel : panels) {
        for (Mark& mark : panel.marks) {
            if (const auto* label = std::get_if<Label>(&mark.shape))
                labels.emplace(turnOf(label->style), std::pair(&panel, &mark));
            else if (mark.isGrip())
                placer.take(std::holds_alternative<Knob>(mark.shape) ? grown(mark.bounds, -5) : mark.bounds);
        }
    }
    for (const auto& [turn, entry] : labels) {
        const auto [panel, mark] = entry;
        auto& label = std::get<Label>(mark->shape);
        mark->bounds = label.style.avoid ? placer.bestPlace(*panel, label, mark->bounds.size())
                                         : movedInto(mark->bounds, panels.back().box);
        label.hidden = label.style.optional && !placer.isFree(mark->bounds.adjusted(-2, 0, 2, 0));
        if (!label.hidden)
            placer.take(mark->bounds);
    }
}

} // namespace hillock
