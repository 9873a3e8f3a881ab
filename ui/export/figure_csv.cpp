#include "ui/export/figure_csv.h"

#include "ui/text/markup.h"

#include <QLocale>

#include <cmath>

namespace hillock {
namespace {

QByteArray textCell(QString text) {
    // A spreadsheet would run a cell that starts like a formula.
    if (!text.isEmpty() && QStringView(u"=+-@").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"").toUtf8() + '"';
}

QByteArray numberCell(double number) {
    return std::isfinite(number) ? QByteArray::number(number + 0.0, 'g', QLocale::FloatingPointShortest)
                                 : QByteArray();
}

struct RowWriter {
    QByteArray& csv;
    QByteArray series;

    void write(double x, double y, double value = NAN) const {
        csv += series + numberCell(x) + ',' + numberCell(y) + ',' + numberCell(value) + '\n';
    }
    void write(const QPolygonF& points) const {
        for (const QPointF point : points)
            write(point.x(), point.y());
    }

    void operator()(const Curve& curve) const { write(curve.points); }
    void operator()(const Area& area) const { write(area.corners); }
    void operator()(const Bars& bars) const { write(bars.tops); }
    void operator()(const Dots& dots) const { write(dots.centres); }
    void operator()(const Arrow& arrow) const { write({arrow.from, arrow.to}); }
    void operator()(const Knob& knob) const { write({knob.at}); }
    void operator()(const Segments& segments) const {
        for (const QLineF& segment : segments.lines)
            write({segment.p1(), segment.p2()});
    }
    void operator()(const Grid& grid) const {
        const auto cells = grid.matrix.cells();
        for (int row = 0; row < cells.rows(); ++row)
            for (int column = 0; column < cells.cols(); ++column)
                write(column + 1, row + 1, cells(row, column));
    }
    template <class Decoration>
    void operator()(const Decoration&) const {}
};

} // namespace

QByteArray figureCsv(const Figure& figure) {
    QByteArray csv = "panel,series,x,y,value\n";
    for (const Panel& panel : figure.panels()) {
        for (const Mark& mark : panel.marks) {
            const QString series = mark.name.isEmpty() ? mark.id : plainText(mark.name).simplified();
            // Positions on the page itself are layout, not data.
            if (!series.isEmpty() && (panel.id != "page" || std::holds_alternative<Grid>(mark.shape)))
                std::visit(RowWriter{csv, textCell(panel.id) + ',' + textCell(series) + ','}, mark.shape);
        }
    }
    return csv;
}

} // namespace hillock
