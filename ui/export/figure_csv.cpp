#include "ui/export/figure_csv.h"

#include "core/text/format.h"
#include "ui/text/markup.h"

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
    return std::isfinite(number) ? exact(number).replace(u'−', '-').toLatin1() : QByteArray();
}

struct Series {
    QByteArray& csv;
    QByteArray title;

    Series(QByteArray& into, const QString& panel, const QString& name)
        : csv(into), title(textCell(panel) + ',' + textCell(name) + ',') {}

    void write(double x, double y, double value, const QByteArray& names) const {
        csv += title + numberCell(x) + ',' + numberCell(y) + ',' + numberCell(value) + ',' + names + '\n';
    }
    void writeCells(const Value& matrix) const {
        const auto cells = matrix.cells();
        for (int row = 0; row < cells.rows(); ++row)
            for (int column = 0; column < cells.cols(); ++column)
                write(column + 1, row + 1, cells(row, column), R"("column","row")");
    }
};

/// The points that a shape stands for.
struct DataPoints {
    QPolygonF operator()(const Curve& curve) const { return curve.points; }
    QPolygonF operator()(const Bars& bars) const { return bars.tops; }
    QPolygonF operator()(const Dots& dots) const { return dots.centres; }
    QPolygonF operator()(const Arrow& arrow) const { return {arrow.from, arrow.to}; }
    QPolygonF operator()(const Segments& segments) const {
        QPolygonF ends;
        for (const QLineF& segment : segments.lines)
            ends << segment.p1() << segment.p2();
        return ends;
    }
    template <class Decoration>
    QPolygonF operator()(const Decoration&) const {
        return {};
    }
};

QPolygonF pointsOf(const Panel& panel, const Mark& mark) {
    QPolygonF points = std::visit(DataPoints{}, mark.shape);
    const auto* dots = std::get_if<Dots>(&mark.shape);
    const bool isOneDot = dots != nullptr && dots->centres.size() == 1;
    const bool isArrow = std::holds_alternative<Arrow>(mark.shape);
    if (mark.name.isEmpty() || !(isOneDot || isArrow))
        return points;
    for (const Mark& other : panel.marks) {
        if (other.name != mark.name)
            continue;
        if (isOneDot && std::holds_alternative<Curve>(other.shape))
            return {}; // It only rides on that curve.
        if (isArrow && std::holds_alternative<Knob>(other.shape))
            points.last() = other.anchor(); // An arrow is drawn only as far as the rim of its knob.
    }
    return points;
}

/// Without axes, bars have units unless the panel is measured like the page, and dots if it names both ways.
bool showsData(const Panel& panel, const Mark& mark) {
    const bool isLikePage = panel.x.min == panel.box.left() && panel.x.max == panel.box.right();
    return panel.hasAxes || (std::holds_alternative<Bars>(mark.shape) && !isLikePage) ||
           (std::holds_alternative<Dots>(mark.shape) && panel.xName != "x" && panel.yName != "y");
}

double plainX(const Panel& panel, double x) {
    // Twelve digits, so that 1000 does not come back from its logarithm as 999.9999999999998.
    return panel.xLogBase == 0 ? x : QByteArray::number(std::pow(panel.xLogBase, x), 'g', 12).toDouble();
}

void writeMark(QByteArray& csv, const Panel& panel, const Mark& mark) {
    const QString name = mark.name.isEmpty() ? mark.id : plainText(mark.name).simplified();
    if (name.isEmpty())
        return;
    const Series series(csv, panel.id, name);
    if (const auto* grid = std::get_if<Grid>(&mark.shape)) {
        series.writeCells(grid->standsFor.value_or(grid->matrix));
    } else if (showsData(panel, mark)) {
        const QByteArray names = textCell(plainText(panel.xName)) + ',' + textCell(plainText(panel.yName));
        for (const QPointF point : pointsOf(panel, mark))
            series.write(plainX(panel, point.x()), point.y(), NAN, names);
    }
}

void writeNumbers(const Series& series, const Value& value) {
    constexpr int mostCells = 64 * 64;
    if (std::holds_alternative<double>(value.content()))
        series.write(NAN, NAN, value.number(), ",");
    else if (value.cells().size() <= mostCells)
        series.writeCells(value);
}

} // namespace

QByteArray figureCsv(const Figure& figure) {
    QByteArray csv = "panel,series,x,y,value,x_name,y_name\n";
    for (const Panel& panel : figure.panels())
        for (const Mark& mark : panel.marks)
            writeMark(csv, panel, mark);
    return csv;
}

QByteArray numbersCsv(const Lesson& lesson, const Outcome& outcome) {
    QByteArray csv;
    for (const Field& field : lesson.fields)
        if (!field.keptByPresets)
            writeNumbers({csv, "lesson inputs", field.key}, outcome.values[field.key]);
    for (const ResultField& field : lesson.results)
        if (const Maybe<Value> result = field.get(outcome))
            writeNumbers({csv, "lesson results", field.key}, *result);
    return csv;
}

} // namespace hillock
