#include "ui/plot/panel.h"

#include "ui/plot/geometry.h"

#include <cmath>

namespace hillock {
namespace {

/// Works out where a shape lies on the page, once, for painting, pointing and placing labels.
struct Placer {
    const Panel& panel;
    Mark& mark;

    // A line along the very edge of a panel must survive rounding.
    QRectF window() const { return grown(panel.box, 0.01); }
    double tolerance() const { return 0.1 / panel.scale; }

    void trace(const QPolygonF& onPage) const {
        for (const QPolygonF& piece : clippedCurve(onPage, window())) {
            mark.outline.push_back(simplified(piece, tolerance()));
            mark.bounds |= grown(mark.outline.back().boundingRect(), mark.style.width / 2);
        }
    }

    void operator()(const Curve& curve) const { trace(panel.toPage(curve.points)); }
    void operator()(const Area& area) const {
        mark.outline = {simplified(clippedArea(panel.toPage(area.corners), window()), tolerance())};
        mark.bounds = mark.outline[0].boundingRect();
    }
    void operator()(const Arrow& arrow) const {
        QPolygonF shaft{arrow.from};
        constexpr int pieces = 24;
        for (int i = 1; arrow.bend && i < pieces; ++i) {
            const double t = static_cast<double>(i) / pieces;
            shaft << (1 - t) * (1 - t) * arrow.from + 2 * t * (1 - t) * *arrow.bend + t * t * arrow.to;
        }
        trace(panel.toPage(shaft << arrow.to));
    }
    void operator()(const Label& label) const {
        const QSizeF size = label.style.upright ? label.text.size().transposed() : label.text.size();
        mark.bounds = rectBeside(panel.toPage(label.at), size, label.style.side, label.style.gap);
    }
    void operator()(const Knob& knob) const {
        mark.bounds = rectAround(clampedTo(panel.box, panel.toPage(knob.at)), QSizeF(2, 2) * haloRadius);
    }
    void operator()(const Pill& pill) const {
        const double arrows = pill.orientation == Qt::Horizontal ? 44 : 34;
        mark.bounds = rectAround(clampedTo(panel.box, panel.toPage(pill.at)),
                                 {std::max(pill.text.size().width(), 22.0) + arrows, 30});
    }
    template <class Other>
    void operator()([[maybe_unused]] const Other& shape) const {
        if constexpr (requires { shape.rect; })
            mark.bounds = panel.toPage(shape.rect) & window();
        else
            mark.bounds = panel.box;
    }
};

} // namespace

Mark& Panel::add(Shape shape, Style style) {
    Mark& mark = marks.emplace_back(Mark{std::move(shape), style});
    std::visit(Placer{*this, mark}, mark.shape);
    return mark;
}

Mark& Panel::label(QPointF at, const QString& markup, const LabelStyle& style) {
    const double align = style.side.x() > 0 ? 0 : style.side.x() < 0 ? 1 : 0.5;
    const TextBlock text(markup, {style.size, style.bold, style.wrap, style.fit, align});
    return add(Label{at, text, style}, {.role = style.role, .ink = style.ink});
}

Mark& Panel::knob(const QString& markId, QPointF at, Role role) {
    return add(Knob{at}, line(role, 2.5)).known(markId);
}

Mark& Panel::pill(const QString& markId, QPointF at, const QString& markup, Role role,
                  Qt::Orientation orientation) {
    return add(Pill{at, TextBlock(markup, {.bold = true}), orientation}, line(role, 2)).known(markId);
}

QPolygonF Panel::graph(const std::function<double(double)>& f) const {
    const int steps = std::clamp(qRound(box.width() * scale / 2), 64, 2000);
    QPolygonF points;
    points.reserve(steps + 1);
    for (int i = 0; i <= steps; ++i) {
        const double at = x.at(static_cast<double>(i) / steps);
        points << QPointF(at, f(at));
    }
    return points;
}

QPolygonF Panel::toPage(QPolygonF data) const {
    for (QPointF& point : data)
        point = toPage(point);
    return data;
}

QRectF Panel::toPage(const QRectF& data) const {
    return QRectF(toPage(data.topLeft()), toPage(data.bottomRight())).normalized();
}

QPointF Panel::toData(QPointF page) const {
    return {x.at((page.x() - box.left()) / box.width()), y.at((box.bottom() - page.y()) / box.height())};
}

std::optional<QRectF> Panel::barRect(const Bars& bars, qsizetype i) const {
    const QPointF top = bars.tops[i];
    const double half = bars.width / 2;
    const QRectF rect =
        toPage(bars.sideways ? QRectF(QPointF(bars.base, top.y() - half), top + QPointF(0, half))
                             : QRectF(QPointF(top.x() - half, bars.base), top + QPointF(half, 0)));
    const bool shows = rect.right() >= box.left() && rect.left() <= box.right() &&
                       rect.bottom() >= box.top() && rect.top() <= box.bottom();
    if (!shows)
        return std::nullopt;
    return QRectF(clampedTo(box, rect.topLeft()), clampedTo(box, rect.bottomRight()));
}

QRectF rectBeside(QPointF point, QSizeF size, QPointF side, double gap) {
    const double longest = std::max({std::abs(side.x()), std::abs(side.y()), 1e-9});
    const QPointF toCentre(side.x() / longest * size.width() / 2, side.y() / longest * size.height() / 2);
    return rectAround(point + unit(side) * gap + toCentre, size);
}

} // namespace hillock
