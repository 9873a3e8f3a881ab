#pragma once

#include "ui/plot/marks.h"

#include <deque>

namespace hillock {

/// A box on the page with its own data units, and the marks in it. What lies outside the box is cut off,
/// except for labels, and for handles, which stay within reach at its edge.
struct Panel {
    QString id;
    QRectF box;
    Range x;             ///< From the left edge to the right.
    Range y;             ///< From the bottom edge to the top; min may be the larger.
    double scale = 1;    ///< Device pixels in a page unit.
    QString xName = "x"; ///< For tooltips.
    QString yName = "y";
    bool hasAxes = false;
    double xLogBase = 0;    ///< As in Axis.
    std::deque<Mark> marks; ///< Painted in this order, with labels and then grips on top.

    Mark& add(Shape shape, Style style);
    Mark& label(QPointF at, const QString& markup, const LabelStyle& style = {});
    Mark& knob(const QString& markId, QPointF at, Role role);
    Mark& pill(const QString& markId, QPointF at, const QString& markup, Role role,
               Qt::Orientation orientation = Qt::Horizontal);
    /// A straight line.
    Mark& rule(QPointF from, QPointF to, Style style) { return add(Curve{{from, to}}, style); }

    /// f across the panel's width, at about one point for every two pixels.
    QPolygonF graph(const std::function<double(double)>& f) const;

    QPointF toPage(QPointF data) const {
        return {box.left() + x.shareOf(data.x()) * box.width(),
                box.bottom() - y.shareOf(data.y()) * box.height()};
    }
    QPolygonF toPage(QPolygonF data) const;
    QRectF toPage(const QRectF& data) const;
    QPointF toData(QPointF page) const;
    /// Bar i on the page, cut to the box. A bar of height 0 has height 0.
    std::optional<QRectF> barRect(const Bars& bars, qsizetype i) const;
};

/// Where a label of that size lies when it is `gap` from `point`, in the direction `side`.
QRectF rectBeside(QPointF point, QSizeF size, QPointF side, double gap);

constexpr double knobRadius = 7;
constexpr double haloRadius = 18;

} // namespace hillock
