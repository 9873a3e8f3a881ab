#pragma once

#include <QPainter>

class QPagedPaintDevice;
class QTextDocument;

namespace hillock {

/// A column that runs down numbered pages. Lengths are in pixels, 96 to the inch, from the column's left.
class Pages {
public:
    /// `footer` is plain text. Throws std::runtime_error if the device cannot be painted on.
    Pages(QPagedPaintDevice& device, QString footer);

    QPainter& painter() { return m_painter; }
    double width() const { return m_column.width(); }
    double height() const { return m_column.height(); }
    bool isAtTop() const { return m_used == 0; }

    /// Turns the page unless that much is left of it, or it is still empty.
    void keepTogether(double height);
    /// Leaves a gap, except at the top of a page.
    void skip(double height);
    /// The top left of whatever comes next.
    QPointF next() const { return m_column.topLeft() + QPointF(0, m_used); }
    void advance(double height) { m_used += height; }
    /// Runs on over as many pages as it needs, breaking between lines.
    void flow(QTextDocument& text, double indent);

private:
    void turn();
    void paintFooter();

    QPagedPaintDevice& m_device;
    QPainter m_painter;
    QString m_footer;
    QRectF m_column;
    double m_used = 0;
    int m_page = 1;
};

} // namespace hillock
