#include "ui/lessons/codes/pictures.h"
#include "ui/math/tex.h"

// Both codes as tables whose columns are clicked, to put in an electrode or to make a lesion.
namespace hillock::codes {
namespace {

constexpr double socketsHeight = 56;

QString columnId(Code which, int neuron) {
    return QString("%1-%2").arg(idOf(which)).arg(neuron);
}

QList<int> toggled(QList<int> neurons, int neuron) {
    if (!neurons.removeOne(neuron))
        neurons << neuron;
    return neurons;
}

/// Those who fit the electrodes, or those who are still recognisable.
QList<int> remaining(const Inputs& in, const Analysis& code) {
    if (in.view == View::Electrodes)
        return code.candidates;
    QList<int> known;
    for (int item = 1; item <= in.size; ++item)
        if (!code.lost.contains(item))
            known << item;
    return known;
}

QString verdictOf(const Inputs& in, const Analysis& code) {
    if (in.view == View::Electrodes) {
        if (code.candidates.size() == 1)
            return Tr::tr("It must be {input:*%1*}").arg(nameIn(in, in.item));
        return code.candidates.size() == in.size
                   ? Tr::tr("It could be *anyone*")
                   : Tr::tr("It could be any of these *%1*").arg(code.candidates.size());
    }
    if (code.lost.size() == 1)
        return Tr::tr("*%1* is lost").arg(nameIn(in, code.lost[0]));
    return code.lost.isEmpty()        ? Tr::tr("*Nobody* is lost")
           : code.recognisable() == 0 ? Tr::tr("*Everyone* is lost")
                                      : Tr::tr("*%1 relatives* are lost").arg(code.lost.size());
}

/// Why the relative in view is or is not recognised.
QString fateOf(const Inputs& in, const Analysis& code) {
    const QString name = nameIn(in, in.item);
    if (!code.lost.contains(in.item))
        return Tr::tr("%1's pattern is like no other.").arg(name);
    if (code.surviving.row(in.item - 1).isZero())
        return Tr::tr("No neuron answers to %1.").arg(name);
    return Tr::tr("%1 now looks just like %2.")
        .arg(name, nameIn(in, lookalikes(code.surviving, in.item).first()));
}

QString readingsOf(const Inputs& in, Code which, const Analysis& code) {
    if (in.electrodes.isEmpty())
        return Tr::tr("Click a neuron to listen to it.");
    QStringList readings;
    for (const int neuron : in.electrodes)
        readings << activityText(which, code.surviving(in.item - 1, neuron - 1));
    return (readings.size() == 1 ? Tr::tr("The electrode reads {output:*%1*}")
                                 : Tr::tr("The electrodes read {output:*%1*}"))
        .arg(readings.join(", "));
}

/// A neuron above its column: a numbered cell body, which may hold an electrode or be crossed out.
void drawNeuron(Panel& page, const QRectF& column, const Inputs& in, int neuron) {
    const bool dead = in.lesions.contains(neuron);
    const bool heard = in.view == View::Electrodes && in.electrodes.contains(neuron);
    const double radius = std::min(13.0, 0.44 * column.width());
    const QPointF centre(column.center().x(), column.top() - radius - 7);
    if (dead)
        page.add(Box{column.adjusted(1, 0, -1, 0)}, fill(Role::Axis, 0).hatched().faint(0.6));
    if (heard) {
        page.add(Box{column.adjusted(0, -3, 0, 3)}, line(Role::Text, in.size > 16 ? 1 : 2));
        const QPointF tip = centre - QPointF(0, radius - 2);
        const double half = std::min(5.0, radius);
        page.add(Area{{tip, tip + QPointF(half, -15), tip + QPointF(half, -25), tip + QPointF(-half, -25),
                       tip + QPointF(-half, -15)}},
                 fill(Role::Text));
    }
    page.add(Dots{{centre}, radius}, heard || dead
                                         ? fill(Role::Text)
                                         : fill(Role::Axis, 0.1).opaque().outlined(radius < 6 ? 1 : 1.5));
    if (dead && radius > 5) {
        const double arm = 0.36 * radius;
        page.add(Segments{{{centre - QPointF(arm, arm), centre + QPointF(arm, arm)},
                           {centre - QPointF(arm, -arm), centre + QPointF(arm, -arm)}}},
                 line(Role::Ground, 2));
    } else if (radius > 8) {
        page.label(centre, QString::number(neuron),
                   {.role = heard ? Role::Ground : Role::Text,
                    .size = in.size > 8 ? type::least : type::body - 1,
                    .bold = heard});
    } else if (!heard && neuron % (in.size / 8) == 0) {
        page.label(centre, QString::number(neuron),
                   {.role = Role::Quiet,
                    .size = type::least,
                    .side = side::above,
                    .gap = radius + 2,
                    .backed = true});
    }
}

/// Where a lost relative's one cell used to fire.
void drawEmptyPlace(Panel& page, const QRectF& cell) {
    const double side = std::min({cell.width(), cell.height(), 64.0}) - 2;
    page.add(Box{rectAround(cell.center(), {side, side}), side / 5},
             fill(Role::Output, 0).opaque().outlined().dashed());
    if (side > 26)
        page.label(cell.center(), Tr::tr("lost"),
                   {.role = Role::Output, .size = type::least, .bold = true, .fit = side});
}

void makeClickable(Panel& page, const QRectF& column, const Inputs& in, Code which, const Analysis& code,
                   int neuron) {
    const bool listening = in.view == View::Electrodes;
    const QList<int>& chosen = listening ? in.electrodes : in.lesions;
    const QString action =
        chosen.contains(neuron)
            ? (listening ? Tr::tr("Click to take the electrode out.") : Tr::tr("Click to heal it."))
            : (listening ? Tr::tr("Click to put an electrode in.") : Tr::tr("Click to lesion it."));
    const QRectF target = column.adjusted(0, -38, 0, 0);
    page.add(Box{target, 4}, {})
        .known(columnId(which, neuron))
        .named(Tr::tr("%1, neuron %2").arg(titleOf(which)).arg(neuron))
        .tip([=, activity = Vector(code.surviving.col(neuron - 1))](Spot spot) {
            const double down = (spot.at.y() - column.top()) / column.height();
            // The keyboard points at the very centre, and at no row.
            const bool onRow = down >= 0 && spot.at != target.center();
            const int item = onRow ? std::min(in.size, 1 + static_cast<int>(down * in.size)) : in.item;
            return Tr::tr("For %1: {output:*%2*}\n{quiet:%3}")
                .arg(nameIn(in, item), activityText(which, activity[item - 1]), action);
        })
        .clicks(Edit{{listening ? "electrodes" : "lesions", toggled(chosen, neuron)}});
}

Readout survivorsReadout(const Inputs& in, Code which, const Analysis& code) {
    QStringList columns;
    for (const int neuron : in.lesions)
        columns << columnId(which, neuron);
    QStringList lines{
        QString(R"(\live{%1} - %2 = \term{verdict-%3}{\output{\result{%4}}})")
            .arg(brief(in.size),
                 tex::term(columns.join(','), tex::live(Tr::tr("%1 lost").arg(code.lost.size()))),
                 idOf(which), brief(code.recognisable()))};
    if (code.leastDifference > 1)
        lines << QString(R"(\quiet{\live{%1}})")
                     .arg(Tr::tr("survives any %1 more").arg(code.leastDifference - 1));
    return texReadout(Tr::tr("%1: still recognisable").arg(titleOf(which)), lines);
}

/// An arrow for each electrode, with its reading on top, leads to how many relatives are left.
Readout narrowingReadout(const Inputs& in, Code which, const Analysis& code) {
    constexpr qsizetype written = 3;
    const qsizetype first = std::max<qsizetype>(0, in.electrodes.size() - written);
    QString chain = first > 0 ? R"(\cdots )" : "";
    for (qsizetype i = first; i < in.electrodes.size(); ++i) {
        const int neuron = in.electrodes[i];
        chain += QString(R"(\live{%1} \; \term{%2}{\xrightarrow{\; \output{\live{%3}} \;}} \; )")
                     .arg(brief(code.narrowing[i]), columnId(which, neuron),
                          activityText(which, code.surviving(in.item - 1, neuron - 1)));
    }
    chain += QString(R"(\term{verdict-%1}{\result{%2}})").arg(idOf(which), brief(code.narrowing.last()));
    return texReadout(Tr::tr("%1: relatives who still fit").arg(titleOf(which)), {chain});
}

} // namespace

void drawProbing(Figure& figure, const Inputs& in, const Results& out) {
    const bool listening = in.view == View::Electrodes;
    figure.title = listening ? Tr::tr("Read a mind") : Tr::tr("Lose a neuron");
    Panel& page = figure.page();
    const QRectF area = figure.area();
    const Sides sides(area);
    const double lineUpHeight =
        std::min(in.size > 8 ? 72.0 : 56.0, sides.left.width() / (in.size > 8 ? 4 : 7));
    const QRectF rows = area.adjusted(0, 42 + socketsHeight, 0, -lineUpHeight - 62);
    drawRelatives(page, sides.gutter, rows, in);
    page.label({sides.gutter.center().x(), rows.top() - 26}, Tr::tr("← click a neuron →"),
               {.role = Role::Quiet, .size = type::small, .fit = sides.gutter.width() - 20});
    page.label({sides.gutter.center().x(), area.top() + 21},
               Tr::tr("{quiet:in view}\n{input:*%1*}").arg(nameIn(in, in.item)),
               {.fit = sides.gutter.width() - 20});

    for (const Code which : bothCodes) {
        const Analysis& code = out.of(which);
        const QRectF box = sides.of(which);
        figure.heading(box, titleOf(which));
        const QRectF table(box.left(), rows.top(), box.width(), rows.height());
        const QList<int> left = remaining(in, code);
        drawCells(page, table, which, code.surviving, left);
        const double pitch = rows.height() / in.size;
        if (in.size > 16) // A solid table hides the band behind it.
            page.add(Box{{table.left(), table.top() + (in.item - 1) * pitch - 0.5, table.width(), pitch + 1}},
                     line(Role::Input, 1.5));
        const double width = table.width() / in.size;
        for (int neuron = 1; neuron <= in.size; ++neuron) {
            const QRectF column(table.left() + (neuron - 1) * width, table.top(), width, table.height());
            drawNeuron(page, column, in, neuron);
            if (which == Code::Grandmother && in.lesions.contains(neuron))
                drawEmptyPlace(page, {column.left(), column.top() + (neuron - 1) * pitch, width, pitch});
            makeClickable(page, column, in, which, code, neuron);
        }

        const double middle = box.center().x();
        page.label({middle, rows.bottom() + 20}, listening ? readingsOf(in, which, code) : fateOf(in, code),
                   {.role = Role::Quiet, .size = type::body - 1, .fit = box.width()});
        drawLineUp(page, {box.left(), rows.bottom() + 35, box.width(), lineUpHeight}, in, left);
        page.label({middle, area.bottom() - 10}, verdictOf(in, code),
                   {.size = type::heading, .fit = box.width()})
            .known("verdict-" + idOf(which));
        figure.readouts.push_back((listening ? narrowingReadout : survivorsReadout)(in, which, code));
    }
    // The second readout starts under its own table.
    figure.readouts[0].share = (sides.right.left() - area.left()) / (sides.right.width() + 24);
}

} // namespace hillock::codes
