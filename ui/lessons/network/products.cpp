#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

Style groupStyle(bool selected) {
    return selected ? fill(Role::Weight, 0.08).opaque().outlined(2.5) : line(Role::Weight, 1.5).faint(0.6);
}

/// A number over a bar of that length, so that a column of cells is also a pattern.
void drawAmount(Panel& page, const QRectF& cell, double value, double reach, Role role) {
    const bool roomy = cell.height() >= 84;
    page.label(cell.center(), cellText(value),
               {.role = role == Role::Output ? role : Role::Text,
                .size = roomy ? 20 : type::body,
                .bold = true,
                .fit = cell.width() - 24});
    if (!roomy)
        return;
    const QPointF zero = cell.center() + QPointF(0, 24);
    const double length = value / reach * (cell.width() / 2 - 16);
    page.add(Box{QRectF(zero - QPointF(0, 5), QSizeF(length, 10)).normalized()},
             fill(role, role == Role::Output ? 1 : 0.7).opaque());
    page.rule(zero - QPointF(0, 8), zero + QPointF(0, 8), line(Role::Axis, 1));
}

/// The products stay where they are in both groupings. The last column of `table` is W x.
void drawProductCells(Panel& page, const Table& table, const Inputs& in, const Results& out) {
    const int n = table.columns - 1;
    const double reach =
        std::max({out.products.cwiseAbs().maxCoeff(), out.weighted.cwiseAbs().maxCoeff(), 1e-100});
    for (int i = 0; i < table.rows; ++i) {
        for (int j = 0; j < n; ++j) {
            const QRectF cell = table.cell(i, j);
            const QString factors =
                QString("{weight:%1} × {input:%2}").arg(cellText(in.W(i, j)), cellText(in.x[j]));
            drawAmount(page, cell, out.products(i, j), reach, Role::Quiet);
            if (cell.height() >= 84)
                page.label(cell.center() - QPointF(0, 25), factors,
                           {.role = Role::Quiet, .fit = cell.width() - 22});
            page.add(Box{cell}, {})
                .known(QString("product %1 %2").arg(i + 1).arg(j + 1))
                .named(weightName(i, j) + ' ' + inputName(j))
                .tip(factors + " = " + brief(out.products(i, j)));
        }
        drawAmount(page, table.cell(i, n), out.weighted[i], reach, Role::Output);
        page.add(Box{table.cell(i, n)}, {})
            .known(QString("total %1").arg(i + 1))
            .named(Tr::tr("Neuron %1, before the bias").arg(i + 1))
            .tip(brief(out.weighted[i]));
    }
}

/// The + and = signs between the columns, at that height.
void drawSigns(Panel& page, const Table& table, double y) {
    for (int j = 1; j < table.columns; ++j)
        page.label({table.column(j).left(), y}, j + 1 < table.columns ? "+" : "=", {.size = 17});
}

QString selectionTip(bool selected) {
    return selected ? Tr::tr("Selected") : Tr::tr("{quiet:Click to select.}");
}

void groupByRows(Panel& page, const Table& table, const Inputs& in) {
    for (int i = 0; i < table.rows; ++i) {
        const double inset = std::min(8.0, table.cellSize().height() / 12);
        const QRectF row = table.row(i).adjusted(0, inset, 0, -inset);
        page.add(Box{row, 12}, groupStyle(in.rows.contains(i + 1)))
            .known(QString("row %1").arg(i + 1))
            .named(Tr::tr("The products of row %1").arg(i + 1))
            .tip(selectionTip(in.rows.contains(i + 1)))
            .clicks(selectRow(in, i));
        page.label({row.left(), row.center().y()}, rowName(i) + "$·${input:$*x*$}",
                   {.size = 18, .side = side::left, .gap = 8, .fit = 44});
        drawSigns(page, table, row.center().y());
    }
}

void groupByColumns(Panel& page, const Table& table, const Inputs& in) {
    for (int j = 0; j < table.columns; ++j) {
        const QRectF column = table.column(j).adjusted(9, 0, -9, 0);
        const bool total = j + 1 == table.columns;
        if (total)
            page.add(Box{column, 12}, line(Role::Output, 2));
        else
            page.add(Box{column, 12}, groupStyle(in.columns.contains(j + 1)))
                .known(QString("column %1").arg(j + 1))
                .named(Tr::tr("The products of column %1").arg(j + 1))
                .tip(selectionTip(in.columns.contains(j + 1)))
                .clicks(selectColumn(in, j));
        page.label({column.center().x(), column.top()},
                   total ? "${weight:*W*}{input:*x*}$" : inputName(j) + ' ' + columnName(j),
                   {.size = 18, .side = side::above, .gap = 6, .fit = table.cellSize().width() - 4});
    }
    drawSigns(page, table, table.box.center().y());
}

/// Too many products to write out: a heat map, cut into strips the way they are grouped.
void drawProductMap(Figure& figure, const QRectF& room, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    const double barsWidth = 0.24 * room.width();
    const Table table(room.adjusted(-44, 0, -barsWidth - 30, -36), in.W.rows(), in.W.cols(), {120, 120});
    page.add(Grid{table.box, out.products, shadesFor(out.products)}, fill(Role::Weight))
        .known("products")
        .named(Tr::tr("Weight × input"));
    page.add(Box{table.box}, line(Role::Axis, 1));

    const bool byRows = in.grouping == Grouping::Rows;
    const auto strip = [&](int k) { return byRows ? table.row(k) : table.column(k); };
    Segments cuts;
    if ((byRows ? table.cellSize().height() : table.cellSize().width()) >= 8)
        for (int k = 1; k < (byRows ? table.rows : table.columns); ++k)
            cuts.lines << QLineF(strip(k).topLeft(), byRows ? strip(k).topRight() : strip(k).bottomLeft());
    page.add(cuts, line(Role::Ground, 3));
    const int chosen = (byRows ? in.rows : in.columns).value(0, 1) - 1;
    page.add(Box{grown(strip(chosen), 1)}, line(Role::Text, 2));
    page.label(table.box.topLeft(),
               byRows ? Tr::tr("Row %1 adds up to bar %1").arg(chosen + 1)
                      : Tr::tr("Column %1 adds to every bar").arg(chosen + 1),
               {.role = Role::Quiet, .side = side::aboveRight, .gap = 6, .fit = room.width()});

    Panel& totals =
        figure.plot("totals", {room.right() - barsWidth - 8, table.box.top(), barsWidth, table.box.height()},
                    {.range = rangeFor(out.weighted), .name = "${weight:*W*}{input:*x*}$"},
                    {.range = {table.rows + 0.5, 0.5}, .name = Tr::tr("neuron"), .shown = false});
    Bars bars{.sideways = true};
    for (int i = 0; i < table.rows; ++i)
        bars.tops << QPointF(out.weighted[i], i + 1);
    totals.add(bars, fill(Role::Output)).known("totals").named(Tr::tr("The sum, before the bias"));
}

void drawGroupingSwitch(Panel& page, QPointF centre, bool byRows) {
    const QRectF track = rectAround(centre, {256, 38});
    page.add(Box{track, 19}, fill(Role::Weight, 0.08).opaque().outlined(1.5))
        .known("grouping")
        .named(Tr::tr("Regroup"))
        .tip(Tr::tr("%1\n{quiet:The products stay; only the order of adding changes.}")
                 .arg(byRows ? Tr::tr("By rows") : Tr::tr("By columns")))
        .clicks({{"grouping", byRows ? "columns" : "rows"}});
    for (const bool rows : {true, false}) {
        const QRectF half = rectAround(centre + QPointF(rows ? -62 : 62, 0), {124, 30});
        if (rows == byRows)
            page.add(Box{half, 15}, fill(Role::Weight));
        page.label(
            half.center(), rows ? Tr::tr("By rows") : Tr::tr("By columns"),
            {.role = rows == byRows ? Role::Ground : Role::Weight, .bold = true, .fit = half.width() - 8});
    }
}

} // namespace

void drawProducts(Figure& figure, const Inputs& in, const Results& out) {
    const bool byRows = in.grouping == Grouping::Rows;
    QRectF box = figure.area();
    if (in.W.rows() == 2) {
        const QRectF right = box.adjusted(0.56 * box.width(), 0, 0, 0);
        drawPlane(figure,
                  figure.heading(right, byRows ? Tr::tr("One coordinate at a time") : Tr::tr("Tip to tail")),
                  in, out);
        box.setRight(right.left() - 20);
    }
    const QRectF room = figure
                            .heading(box, byRows ? Tr::tr("Each neuron adds up its own row")
                                                 : Tr::tr("Each input scales its own column"))
                            .adjusted(52, 82, 0, -4);
    drawGroupingSwitch(figure.page(), {box.center().x(), room.top() - 60}, byRows);
    const Table table(room, in.W.rows(), in.W.cols() + 1, {170, 140});
    if (table.cellSize().width() < 60 || table.cellSize().height() < 36) {
        drawProductMap(figure, room, in, out);
        return;
    }
    (byRows ? groupByRows : groupByColumns)(figure.page(), table, in);
    drawProductCells(figure.page(), table, in, out);
}

} // namespace hillock::network
