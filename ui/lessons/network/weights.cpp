#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

QList<int> numbersBetween(int first, int last) {
    QList<int> numbers{first + 1};
    while (numbers.last() <= last)
        numbers << numbers.last() + 1;
    return numbers;
}

void drawWeightCell(Figure& figure, const Table& table, const Inputs& in, int i, int j) {
    constexpr double pagePerUnit = 30;
    Panel& page = figure.page();
    const double w = in.W(i, j);
    const QSizeF size = table.cellSize() * 0.86;
    const QRectF rect =
        rectAround(table.cell(i, j).center(), {size.width(), std::min(size.height(), 1.2 * size.width())});
    const Role role = w < 0 ? Role::Quiet : Role::Weight;
    const double strength = 0.36 * std::abs(w) / std::max(3.0, in.W.cwiseAbs().maxCoeff());
    page.add(Box{rect, 8}, fill(role, strength).opaque().outlined(1).faint(0.45))
        .known(cellId(i, j))
        .named(Tr::tr("From input %1 to neuron %2").arg(j + 1).arg(i + 1))
        .tip(weightName(i, j) + " = " + brief(w))
        .dragsBy({0, pagePerUnit / 10},
                 [=](QPointF moved) { return Edit{{"W", snap(w - moved.y() / pagePerUnit, 0.1), i, j}}; })
        .clicks({{"rows", QList<int>{i + 1}}, {"columns", QList<int>{j + 1}}});
    if (figure.pointedAt(wireId(i, j)))
        page.add(Box{rect, 8}, line(Role::Text, 2.5));
    const bool roomy = rect.height() >= 52;
    page.label(rect.center(), cellText(w),
               {.size = roomy ? 19 : type::small, .bold = true, .fit = rect.width() - 4});
    if (!roomy)
        return;
    // The same chevrons as on a pill say that the number can be dragged.
    for (const double way : {-1, 1}) {
        const QPointF tip = rect.center() + QPointF(0, 21 * way);
        page.add(Curve{{tip - QPointF(4, 4 * way), tip, tip - QPointF(-4, 4 * way)}}, line(role, 1.5));
    }
}

/// The strip above the matrix, which names and selects its columns.
void drawColumnHeads(Figure& figure, const Table& table, const Inputs& in, bool numbered) {
    Panel& page = figure.page();
    const QRectF strip(table.box.left(), table.box.top() - 34, table.box.width(), 28);
    const QString hint = Tr::tr("{quiet:Click for its projective field.}");
    if (!numbered) {
        page.add(Box{strip, 6}, fill(Role::Input, 0.1).opaque())
            .known("columns")
            .named(Tr::tr("A column for each input"))
            .tip(hint)
            .clicks([table](Spot spot) {
                return Edit{{"rows", QList<int>()}, {"columns", QList<int>{table.columnAt(spot.at.x()) + 1}}};
            });
        page.label(strip.center(),
                   table.columns == 1 ? inputName(0) : inputName(0) + " … " + inputName(table.columns - 1));
        return;
    }
    for (int j = 0; j < table.columns; ++j) {
        const QRectF head = rectAround({table.column(j).center().x(), strip.center().y()},
                                       {0.86 * table.cellSize().width(), strip.height()});
        page.add(Box{head, 6}, fill(Role::Input, 0.1).opaque())
            .known(QString("column %1").arg(j + 1))
            .named(Tr::tr("Column %1").arg(j + 1))
            .tip(hint)
            .clicks(selectColumn(in, j));
        page.label(head.center(), inputName(j), {.size = 17, .fit = head.width()});
    }
}

/// An outline round the selection, with a knob at its corner to stretch it by.
void drawSelection(Panel& page, const Table& table, const Block& block) {
    if (block.rows.isEmpty())
        return;
    const auto outline = [&](std::pair<int, int> rows, std::pair<int, int> columns) {
        const QRectF rect = table.cell(rows.first, columns.first) | table.cell(rows.second, columns.second);
        page.add(Box{grown(rect, 1), std::min(10.0, table.cellSize().width() / 4)}, line(Role::Text, 2));
    };
    const auto rowRuns = runsOf(block.rows);
    const auto columnRuns = runsOf(block.columns);
    // Thousands of scattered outlines would hide the matrix; the bands behind the rows still show.
    if (rowRuns.size() * columnRuns.size() <= 256)
        for (const auto& rows : rowRuns)
            for (const auto& columns : columnRuns)
                outline(rows, columns);

    const QPointF step(table.cellSize().width(), table.cellSize().height());
    page.knob("selection", table.cell(block.rows.last(), block.columns.last()).bottomRight(), Role::Text)
        .named(Tr::tr("The selection"))
        .tip(Tr::tr("%1 × %2\n{quiet:Drag to select a block.}")
                 .arg(block.rows.size())
                 .arg(block.columns.size()))
        .drags(step, [=, top = block.rows.first(), left = block.columns.first()](QPointF to) {
            const QPointF inside = to - step / 2;
            return Edit{{"rows", numbersBetween(top, table.rowAt(inside.y()))},
                        {"columns", numbersBetween(left, table.columnAt(inside.x()))}};
        });
}

} // namespace

void drawWeights(Figure& figure, const Table& table, const Inputs& in) {
    Panel& page = figure.page();
    const bool numbered =
        table.cellSize().width() >= 30 && table.cellSize().height() >= 30 && in.W.size() <= 100;
    QString note = Tr::tr("Drag a weight up or down.");
    if (numbered) {
        for (int i = 0; i < table.rows; ++i)
            for (int j = 0; j < table.columns; ++j)
                drawWeightCell(figure, table, in, i, j);
    } else {
        page.add(Grid{table.box, in.W, shadesFor(in.W)}, fill(Role::Weight))
            .paints("W")
            .named(Tr::tr("Weights"));
        page.add(Box{table.box}, line(Role::Axis, 1));
        note = Tr::tr("Faint grey inhibits and {weight:orange excites}, from %1 to %2. Drag to paint.")
                   .arg(cellText(in.W.minCoeff()), cellText(in.W.maxCoeff()));
    }
    drawColumnHeads(figure, table, in, numbered);
    drawSelection(page, table, selection(in));
    page.label({table.box.center().x(), table.box.bottom() + 16}, note,
               {.role = Role::Quiet,
                .size = type::small,
                .side = side::below,
                .wrap = std::max(table.box.width() - 20, 190.0)});
}

} // namespace hillock::network
