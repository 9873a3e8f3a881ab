#include "ui/paint/paint_figure.h"

#include "ui/math/live_formula.h"
#include "ui/plot/geometry.h"

namespace hillock {
namespace {

struct MarkPainter {
    Brush& brush;
    const Panel& panel;
    const Mark& mark;
    bool active;
    const Style& style = mark.style;

    void operator()(const Curve&) const {
        for (const QPolygonF& piece : mark.outline)
            brush.polyline(piece, style);
    }

    void operator()(const Area&) const { brush.polygon(mark.outline[0], style); }

    void operator()(const Bars& bars) const {
        for (qsizetype i = 0; i < bars.tops.size(); ++i)
            if (const auto rect = panel.barRect(bars, i);
                rect && (bars.sideways ? rect->width() : rect->height()) > 0.05)
                brush.rect(*rect, style);
    }

    void operator()(const Segments& segments) const {
        QList<QLineF> visible;
        visible.reserve(segments.lines.size());
        const QRectF window = grown(panel.box, 0.01);
        for (const QLineF& segment : segments.lines)
            if (const auto part =
                    clippedLine({panel.toPage(segment.p1()), panel.toPage(segment.p2())}, window))
                visible << *part;
        brush.lines(visible, style);
    }

    void operator()(const Arrow& arrow) const {
        if (mark.outline.empty())
            return;
        QPolygonF shaft = mark.outline.back();
        const QPointF tip = shaft.last();
        const double reach = lengthOf(tip - shaft.first());
        const bool pointed =
            arrow.head == Arrow::Head::Point && grown(panel.box, 1).contains(panel.toPage(arrow.to));
        const double headLength = pointed ? std::min(7 + 2.6 * std::min(style.width, 6.0), 0.7 * reach) : 0;
        if (reach < 0.5)
            return;

        // The shaft stops inside the head, so that the point stays sharp.
        while (shaft.size() > 2 && lengthOf(tip - shaft[shaft.size() - 2]) < headLength)
            shaft.remove(shaft.size() - 2);
        const QPointF forward = unit(tip - shaft[shaft.size() - 2]);
        const QPointF across(-forward.y(), forward.x());
        shaft.last() = tip - forward * std::min(0.8 * headLength + style.width / 2,
                                                lengthOf(tip - shaft[shaft.size() - 2]));
        shaft.first() +=
            unit(shaft[1] - shaft[0]) * (style.isDashed ? 0 : std::min(style.width / 2, 0.2 * reach));
        brush.polyline(shaft, style);

        const Style solid = fill(style.role, style.ink).opaque();
        const QPointF wing = across * std::max(0.42 * headLength, std::min(style.width, headLength));
        const QPointF base = tip - forward * headLength;
        if (pointed)
            brush.polygon({tip, base + wing, base + forward * (0.15 * headLength), base - wing},
                          solid.outlined(0.5).faint(style.ink));
        if (arrow.head == Arrow::Head::Bar)
            brush.lines({{tip + across * (6 + style.width), tip - across * (6 + style.width)}},
                        line(style.role, std::max(2.5, 0.7 * style.width)).faint(style.ink));
    }

    void operator()(const Dots& dots) const {
        const QRectF window = grown(panel.box, 0.5);
        for (const QPointF centre : dots.centres)
            if (const QPointF at = panel.toPage(centre); window.contains(at))
                brush.circle(at, dots.radius, style);
    }

    void operator()(const Box& box) const {
        if (mark.bounds.isEmpty())
            return;
        // An invisible box is only a place to point at.
        if (box.radius == 0)
            brush.rect(mark.bounds, style);
        else if (style.width > 0 || style.fillShare > 0 || style.isOpaque || style.isHatched)
            brush.roundedRect(mark.bounds, box.radius, style);
        if (active && mark.handle && mark.handle->click)
            brush.roundedRect(mark.bounds, box.radius, fill(Role::Text, 0.08));
    }

    void operator()(const Grid& grid) const { brush.grid(mark.bounds, grid, style.role); }

    void operator()(const Icon& icon) const { brush.svg(mark.bounds, icon.svg, style); }

    void operator()(const Label& label) const {
        if (label.hidden)
            return;
        if (label.style.backed)
            brush.roundedRect(mark.bounds.adjusted(-4, 0, 4, 0), 5, fill(Role::Ground, 0.9));
        brush.onPage([&](QPainter& painter) {
            if (label.style.upright) {
                painter.translate(mark.bounds.bottomLeft());
                painter.rotate(-90);
            }
            label.text.paint(painter, label.style.upright ? QPointF() : mark.bounds.topLeft(),
                             brush.colours(), style.role, style.ink);
        });
    }

    void operator()(const Equation& equation) const {
        brush.onPage([&](QPainter& painter) {
            equation.formula->paint(painter, mark.bounds.topLeft(), brush.colours());
        });
    }

    Style halo() const { return fill(style.role, active ? 0.3 : 0.14).outlined(1).faint(active ? 0.8 : 0.4); }
    Style ring() const { return fill(style.role, 0).opaque().outlined(style.width); }

    void operator()(const Knob&) const {
        brush.circle(mark.bounds.center(), haloRadius - (active ? 0 : 2), halo());
        brush.circle(mark.bounds.center(), knobRadius, ring());
    }

    void operator()(const Pill& pill) const {
        const QRectF& box = mark.bounds;
        brush.roundedRect(grown(box, active ? 5 : 4), box.height(), halo());
        brush.roundedRect(box, box.height(), ring());
        const auto chevron = [&](QPointF tip, QPointF direction) {
            const QPointF across(direction.y(), direction.x());
            brush.polyline({tip + (across - direction) * 3.5, tip, tip - (across + direction) * 3.5},
                           line(style.role, 1.5));
        };
        const double middle = box.center().y();
        const bool horizontal = pill.orientation == Qt::Horizontal;
        if (horizontal) {
            chevron({box.left() + 10, middle}, side::left);
            chevron({box.right() - 10, middle}, side::right);
        } else {
            chevron({box.right() - 15, middle - 6}, side::above);
            chevron({box.right() - 15, middle + 6}, side::below);
        }
        const QRectF text = rectAround(box.center() - QPointF(horizontal ? 0 : 6, 0), pill.text.size());
        brush.onPage([&](QPainter& painter) {
            pill.text.paint(painter, text.topLeft(), brush.colours(), style.role);
        });
    }
};

int layerOf(const Mark& mark) {
    return mark.isGrip() ? 2 : std::holds_alternative<Label>(mark.shape) ? 1 : 0;
}

} // namespace

void paintFigure(Brush& brush, const Figure& figure, const QString& activeId) {
    brush.rect(grown(QRectF({0, 0}, figure.pageSize()), 1), fill(Role::Ground));
    for (int layer = 0; layer < 3; ++layer)
        for (const Panel& panel : figure.panels())
            for (const Mark& mark : panel.marks)
                if (layerOf(mark) == layer)
                    std::visit(MarkPainter{brush, panel, mark, !activeId.isEmpty() && mark.id == activeId},
                               mark.shape);
}

} // namespace hillock
