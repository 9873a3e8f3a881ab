#pragma once

#include "ui/plot/axis.h"
#include "ui/plot/panel.h"
#include "ui/plot/readout.h"

#include <QHash>

#include <list>

namespace hillock {

using AxesByPanel = QHash<QString, std::pair<Range, Range>>;

/// What the user is doing to a figure.
struct Attention {
    QString markId; ///< Pointed at, dragged, or holding the keyboard's focus.
    Spot spot;
    AxesByPanel heldAxes; ///< For as long as a drag lasts.
};

/// A whole picture, described but not yet painted. Painting, tooltips, handles and exports all read this.
/// It is laid out in page units, in which body text is 15 high; the page is at least 700 by 660.
class Figure {
public:
    enum class Axes { AtEdges, ThroughOrigin };

    Figure(QSizeF pageSize, double scale, Attention attention = {});

    QString title; ///< Markup.
    std::vector<Readout> readouts;
    bool waitsForTex = false; ///< For an export. A window shows rough formulas until they are set.

    /// The room that the view has: the page without its margins and the strip of readouts.
    QRectF area() const;
    QSizeF pageSize() const { return m_pageSize; }
    double scale() const { return m_scale; }

    /// The panel in page units, with y downwards. It lies above the others.
    Panel& page() { return m_panels.back(); }
    /// A panel without axes. While a handle is dragged it keeps the ranges it had, so read them back from it.
    Panel& panel(const QString& id, const QRectF& box, Range x, Range y);
    /// A panel with axes. Those at the edges lie outside `box`: see axisMargins.
    Panel& plot(const QString& id, const QRectF& box, const Axis& x, const Axis& y,
                Axes axes = Axes::AtEdges);
    /// A heading over a rule, across the top of `box`. Returns the room below it.
    QRectF heading(const QRectF& box, const QString& markup);

    /// The spot on that mark that has the user's attention, if any.
    std::optional<Spot> pointedAt(const QString& markId) const;

    /// Adds the readouts and settles the labels. Called once, after the view.
    void finish();
    /// Those that the term under the pointer stands for.
    const std::vector<Tie>& litMarks() const { return m_lit; }
    /// From the bottom up.
    const std::list<Panel>& panels() const { return m_panels; }

    Panel* findPanel(const QString& id);
    /// The ranges of every panel.
    AxesByPanel axes() const;

private:
    void addReadouts();
    void addFormula(const QStringList& tex, const QRectF& room);

    QSizeF m_pageSize;
    double m_scale;
    Attention m_attention;
    std::list<Panel> m_panels;
    std::vector<Tie> m_lit;
};

/// The room that ticks and names need outside a plot's box.
constexpr QMarginsF axisMargins{62, 10, 12, 48};

/// How many pixels make a page unit in a figure of that size.
double pageScale(QSizeF pixels);

} // namespace hillock
