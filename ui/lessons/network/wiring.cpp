#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

/// The two ends of every wire.
struct Ends {
    QPolygonF inputs;
    QPolygonF neurons;
    double radius = 0; ///< Of a neuron.
};

QPolygonF drawInputPills(Panel& page, const Table& places, const Inputs& in) {
    constexpr double pagePerUnit = 30;
    QPolygonF ends;
    for (int j = 0; j < places.rows; ++j) {
        const QPointF at(places.box.left() + 62, places.row(j).center().y());
        const double x = in.x[j];
        page.label({places.box.left(), at.y()}, inputName(j), {.size = 17, .side = side::right});
        const Mark& pill =
            page.pill(QString("x%1").arg(j + 1), at, cellText(x), Role::Input, Qt::Vertical)
                .named(Tr::tr("Input %1").arg(inputName(j)))
                .tip(Tr::tr("Firing rate %1\n{quiet:Drag to change it; click for its projective field.}")
                         .arg(brief(x)))
                .dragsBy(
                    {0, pagePerUnit / 10},
                    [=](QPointF moved) { return Edit{{"x", snap(x - moved.y() / pagePerUnit, 0.1), j}}; })
                .clicks(selectColumn(in, j));
        ends << QPointF(pill.bounds.right(), at.y());
    }
    return ends;
}

QPolygonF drawInputBars(Figure& figure, const Table& places, const Inputs& in) {
    const QRectF box(places.box.topLeft(), QSizeF(60, places.box.height()));
    Panel& panel = figure.panel("inputs", box, rangeFor(in.x), {places.rows + 0.5, 0.5});
    Bars bars{.width = places.rows > 64 ? 1 : 0.8, .sideways = true};
    QPolygonF ends;
    for (int j = 0; j < places.rows; ++j) {
        bars.tops << QPointF(in.x[j], j + 1);
        ends << QPointF(box.right() + 4, places.row(j).center().y());
    }
    panel.rule({0, panel.y.min}, {0, panel.y.max}, line(Role::Axis, 1));
    panel.add(bars, fill(Role::Input)).paints("x").named(Tr::tr("Inputs")).tip([](Spot spot) {
        return inputName(spot.index) + " = " + brief(spot.at.x());
    });
    return ends;
}

/// A wire ends in a point if it excites and in a bar if it inhibits, and is as thick as it is strong.
void drawWire(Figure& figure, const Ends& ends, const Inputs& in, int i, int j, bool lit) {
    const double w = in.W(i, j);
    const bool pointed = figure.pointedAt(cellId(i, j)) || figure.pointedAt(wireId(i, j));
    const double strength = std::abs(w) / std::max(3.0, in.W.cwiseAbs().maxCoeff());
    const double thickest = std::min(4.5, 0.2 * ends.radius);
    const Style style =
        line(pointed ? Role::Text : Role::Weight, 1.1 + thickest * strength).faint(lit || pointed ? 1 : 0.25);
    // The wires fan out round the neuron, so that their heads stay apart.
    const double angle = (j - (in.W.cols() - 1) / 2.0) * std::min(0.75, 2.6 / in.W.cols());
    const QPointF outwards(-std::cos(angle), std::sin(angle));
    const QPointF to = ends.neurons[i] + outwards * (ends.radius + 4);
    const Arrow::Head head = w > 0 ? Arrow::Head::Point : w < 0 ? Arrow::Head::Bar : Arrow::Head::None;
    figure.page()
        .add(Arrow{ends.inputs[j], to, head, to + outwards * 1.3 * ends.radius},
             w == 0 ? style.dashed() : style)
        .known(wireId(i, j))
        .named(Tr::tr("From input %1 to neuron %2").arg(j + 1).arg(i + 1))
        .tip(weightName(i, j) + " = " + brief(w));
}

void drawEveryWire(Figure& figure, const Ends& ends, const Inputs& in) {
    const Block block = selection(in);
    for (const bool lit : {false, true}) // The lit wires lie on top.
        for (int i = 0; i < in.W.rows(); ++i)
            for (int j = 0; j < in.W.cols(); ++j)
                if (lit == (block.rows.isEmpty() || (block.rows.contains(i) && block.columns.contains(j))))
                    drawWire(figure, ends, in, i, j, lit);
}

/// A large layer has too many wires to see, so only the strongest of those selected are drawn.
QString drawStrongestWires(Panel& page, const Ends& ends, const Inputs& in) {
    constexpr qsizetype most = 48;
    const Block block = selection(in);
    QList<QPoint> cells;
    for (const int i : block.rows)
        for (const int j : block.columns)
            if (in.W(i, j) != 0)
                cells << QPoint(j, i);
    const qsizetype shown = std::min(cells.size(), most);
    std::ranges::nth_element(cells, cells.begin() + shown, {},
                             [&](QPoint cell) { return -std::abs(in.W(cell.y(), cell.x())); });
    for (const bool excites : {false, true}) {
        Segments wires;
        QStringList tips;
        for (const QPoint cell : cells.first(shown)) {
            if (const double w = in.W(cell.y(), cell.x()); excites == (w > 0)) {
                wires.lines << QLineF(ends.inputs[cell.x()], ends.neurons[cell.y()]);
                tips << weightName(cell.y(), cell.x()) + " = " + brief(w);
            }
        }
        page.add(wires, line(excites ? Role::Weight : Role::Quiet, 1).faint(0.7))
            .named(excites ? Tr::tr("A synapse that excites") : Tr::tr("A synapse that inhibits"))
            .tip([tips](Spot spot) { return tips.value(spot.index); });
    }
    return block.rows.isEmpty() ? Tr::tr("Select a row or a column to see its wires.")
           : shown < cells.size()
               ? Tr::tr("The %1 strongest of the %2 selected wires").arg(shown).arg(cells.size())
               : Tr::tr("Only the selected wires");
}

void drawNeurons(Panel& page, const Ends& ends, const Inputs& in, const Results& out) {
    if (ends.radius < 11) {
        page.add(Dots{ends.neurons, std::max(ends.radius, 1.0)}, fill(Role::Output))
            .named(Tr::tr("Neurons"))
            .tip([sum = out.sum](Spot spot) {
                return Tr::tr("Neuron %1 has the sum %2").arg(spot.index + 1).arg(brief(sum[spot.index]));
            });
        return;
    }
    const double brightest = std::max(1.0, out.output.maxCoeff());
    for (int i = 0; i < in.W.rows(); ++i) {
        const double glow = 0.35 * std::max(0.0, out.output[i]) / brightest;
        page.add(Box{rectAround(ends.neurons[i], QSizeF(2, 2) * ends.radius), ends.radius},
                 fill(Role::Output, glow).opaque().outlined(2))
            .known(QString("neuron %1").arg(i + 1))
            .named(Tr::tr("Neuron %1").arg(i + 1))
            .tip(Tr::tr("Sum %1\n{quiet:Click for its receptive field.}").arg(brief(out.sum[i])))
            .clicks(selectRow(in, i));
        page.label(ends.neurons[i], QString::number(i + 1),
                   {.size = ends.radius > 18 ? 17 : type::small, .bold = true});
    }
}

} // namespace

void drawWiring(Figure& figure, const QRectF& box, const Table& table, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    const Table places(box, in.x.size(), 1, {box.width(), 116});
    const bool fewInputs = places.cellSize().height() >= 42;
    Ends ends{.inputs = fewInputs ? drawInputPills(page, places, in) : drawInputBars(figure, places, in),
              .radius = std::min(24.0, 0.36 * table.cellSize().height())};
    for (int i = 0; i < table.rows; ++i)
        ends.neurons << QPointF(box.right() - 26, table.row(i).center().y());

    QString note = Tr::tr("An arrow excites; a bar inhibits.");
    if (fewInputs && in.W.size() <= 64 && table.rows <= 12)
        drawEveryWire(figure, ends, in);
    else
        note = drawStrongestWires(page, ends, in);
    drawNeurons(page, ends, in, out);
    page.label({box.left(), box.bottom() + 12}, note,
               {.role = Role::Quiet, .size = type::small, .side = side::belowRight, .wrap = box.width()});
}

} // namespace hillock::network
