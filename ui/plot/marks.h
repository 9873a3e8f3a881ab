#pragma once

#include "core/lesson/value.h"
#include "core/math/range.h"
#include "ui/plot/style.h"
#include "ui/text/text_block.h"

#include <QLineF>
#include <QPolygonF>

#include <functional>
#include <optional>
#include <variant>

// What a view can put in a panel. Positions are in the panel's data units; radii and widths in page units.
namespace hillock {

/// A point that is not finite leaves a gap.
struct Curve {
    QPolygonF points;
};

/// A closed polygon.
struct Area {
    QPolygonF corners;
};

struct Bars {
    QPolygonF tops;
    double width = 0.8;
    double base = 0;
    bool sideways = false; ///< Bars grow along x from `base`.
};

/// Many separate straight lines, such as the ticks of a raster or the wires of a layer.
struct Segments {
    QList<QLineF> lines;
};

struct Arrow {
    enum class Head { Point, Bar, None };
    QPointF from;
    QPointF to;
    Head head = Head::Point;
    std::optional<QPointF> bend; ///< The shaft curves towards this point.
};

struct Dots {
    QPolygonF centres;
    double radius = 4;
};

struct Box {
    QRectF rect;
    double radius = 0; ///< Of its corners.
};

/// A matrix as coloured cells, row 1 at the top. Positive entries take the mark's role and negative ones
/// `negative`, at full strength where they reach `range`. As a picture, `range` runs from black to white.
struct Grid {
    QRectF rect;
    Value matrix;
    Range range{-1, 1};
    Role negative = Role::Quiet;
    bool isPicture = false;
    std::optional<Value> standsFor; ///< The numbers to export, where `matrix` holds only their shades.
};

/// A small drawing, in which "currentColor" is the mark's role.
struct Icon {
    QRectF rect;
    QByteArray svg;
};

/// Made by Panel::label.
struct Label {
    QPointF at;
    TextBlock text;
    LabelStyle style;
    bool hidden = false;
};

/// A ring with a halo, which says "drag me". Made by Panel::knob.
struct Knob {
    QPointF at;
};

/// A value in a capsule with a halo, to be dragged along one direction. Made by Panel::pill.
struct Pill {
    QPointF at;
    TextBlock text;
    Qt::Orientation orientation = Qt::Horizontal;
};

class LiveFormula;

/// Typeset mathematics. Made from a Readout.
struct Equation {
    QRectF rect;
    std::shared_ptr<const LiveFormula> formula;
};

using Shape =
    std::variant<Curve, Area, Bars, Segments, Arrow, Dots, Box, Grid, Icon, Label, Knob, Pill, Equation>;

/// Where on a mark the pointer is.
struct Spot {
    int index = 0; ///< Of the bar, dot or line; in a grid, row · columns + column.
    QPointF at; ///< In data units: the bar's top, the dot, the nearest point of a curve, or else the pointer.
};

/// What the mouse and the keyboard can do with a mark. Each only proposes an edit.
struct Handle {
    QPointF at;   ///< The position that a drag or an arrow key moves on from.
    QPointF step; ///< Of one arrow key. A 0 means that it does not move that way.
    std::function<Edit(QPointF to)> move;
    bool staysInPanel = true;
    std::function<Edit(Spot)> click;        ///< Also Space and Enter.
    std::function<Edit(double turns)> zoom; ///< The wheel, + and −.
    std::function<Change(int row, int column, double value)> paint;
};

struct Mark {
    Shape shape;
    Style style;
    QString id;   ///< Finds the mark again in the next frame. Every handle needs its own.
    QString name; ///< Markup. A named mark has a tooltip with its value.
    std::function<QString(Spot)> tipAt;
    std::optional<Handle> handle;

    // Its place on the page, filled in by its panel.
    QRectF bounds;
    std::vector<QPolygonF> outline; ///< Of a curve, an area or an arrow's shaft, cut to the panel.

    Mark& known(QString asId);
    Mark& named(QString markup);
    /// What the tooltip says under the name, in place of the plain value.
    Mark& tip(const QString& markup);
    Mark& tip(std::function<QString(Spot)> markupAt);

    /// `move` is given the position that the mark's point (a knob's centre, an arrow's tip) is dragged to.
    Mark& drags(QPointF step, std::function<Edit(QPointF to)> move);
    /// For a surface or a dial: `move` is given how far the drag has gone, which the panel does not limit.
    Mark& dragsBy(QPointF step, std::function<Edit(QPointF distance)> move);
    Mark& clicks(std::function<Edit(Spot)> click);
    Mark& clicks(const Edit& edit);
    Mark& zooms(std::function<Edit(double turns)> zoom);
    /// Lets strokes and keys set an input that Bars show entry by entry, or that a Grid shows cell by cell.
    /// On a grid a stroke paints the top of its range (with Shift, the bottom), or clears if it starts on a
    /// full cell. A mark with no id takes the key as its id.
    Mark& paints(const QString& key);
    /// For a picture of another shape than its input, such as one row of a matrix. `row` and `column` are
    /// the mark's; bar i is row i.
    Mark& paints(std::function<Change(int row, int column, double value)> change);

    /// Its one telling point, in data units.
    QPointF anchor() const;
    /// Knobs and pills, which lie above everything else.
    bool isGrip() const;
    /// The input that it paints; empty if none.
    QString paintedKey() const;
};

} // namespace hillock
