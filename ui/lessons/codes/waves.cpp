#include "ui/lessons/codes/pictures.h"
#include "ui/math/tex.h"

namespace hillock::codes {
namespace {

QString waveId(Code code, int item) {
    return QString("wave-%1-%2").arg(idOf(code)).arg(item);
}

/// A pattern as a square wave along the middle of `strip`.
void drawWave(Panel& page, const QRectF& strip, const Vector& pattern, bool seen) {
    const double step = strip.width() / pattern.size();
    const double zero = strip.center().y();
    const double height = std::min(0.33 * strip.height(), 60.0);
    QList<QLineF> trace;
    // Equal neighbours make one stretch.
    for (int from = 0, to = 1; from < pattern.size(); from = to++) {
        while (to < pattern.size() && pattern[to] == pattern[from])
            ++to;
        const QPointF start(strip.left() + from * step, zero - height * pattern[from]);
        const QPointF end(strip.left() + to * step, start.y());
        if (pattern[from] != 0 && height > 3)
            page.add(Box{QRectF(start, QPointF(end.x(), zero)).normalized()},
                     fill(pattern[from] > 0 ? Role::Output : Role::Axis, seen ? 0.4 : 0.2).opaque());
        if (!trace.isEmpty())
            trace << QLineF(trace.last().p2(), start);
        trace << QLineF(start, end);
    }
    page.add(Segments{trace}, line(Role::Output, height < 8 ? 1 : seen ? 3 : 2));
}

QString patternTex(Code code, const Vector& pattern, int item) {
    constexpr int written = 8;
    QStringList entries;
    for (const double activity : pattern.head(std::min<int>(pattern.size(), written)))
        entries << tex::live(activityText(code, activity));
    if (pattern.size() > written)
        entries << R"(\ldots)";
    // Formulas with the same TeX share the widths of their numbers, and only Walsh's have signs.
    const QString comma = code == Code::Walsh ? "," : R"(,\,)";
    return tex::term(waveId(code, item), R"(\output{()" + entries.join(comma) + ")}");
}

} // namespace

void drawWaves(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("As waveforms");
    Panel& page = figure.page();
    const QRectF area = figure.area();
    constexpr double countsWidth = 62;
    const Sides sides(area.adjusted(0, 0, -countsWidth, 0));
    const QRectF rows = area.adjusted(0, 48, 0, -26);
    const double pitch = rows.height() / in.size;
    drawRelatives(page, sides.gutter, rows, in);
    const double countsAt = area.right() - countsWidth / 2 + 4;
    page.label({countsAt, area.top() + 18}, Tr::tr("sign\nchanges"),
               {.role = Role::Quiet, .size = type::small, .fit = countsWidth});

    for (const Code which : bothCodes) {
        const Analysis& code = out.of(which);
        const QRectF box = sides.of(which);
        figure.heading(box, titleOf(which));
        for (int item = 1; item <= in.size; ++item) {
            const QRectF strip(box.left(), rows.top() + (item - 1) * pitch, box.width(), pitch);
            const Vector pattern = code.patterns.row(item - 1);
            drawWave(page, strip, pattern, item == in.item);
            page.add(Box{strip}, {}).known(waveId(which, item)).named(nameIn(in, item)).tip([=](Spot spot) {
                const int neuron = std::min(
                    in.size - 1, static_cast<int>((spot.at.x() - strip.left()) / strip.width() * in.size));
                return Tr::tr("Neuron %1: {output:*%2*}")
                    .arg(neuron + 1)
                    .arg(activityText(which, pattern[neuron]));
            });
            if (which == Code::Walsh && (pitch >= 14 || item == in.item))
                page.label({countsAt, strip.center().y()}, QString::number(code.signChanges[item - 1]),
                           {.size = pitch < 24 ? type::least : type::heading, .bold = item == in.item});
        }
        const int every = std::max(1, in.size / 8);
        for (int neuron = every; neuron <= in.size; neuron += every)
            page.label({box.left() + (neuron - 0.5) * box.width() / in.size, area.bottom() - 9},
                       QString::number(neuron), {.role = Role::Quiet, .size = type::small});
        figure.readouts.push_back(texReadout(Tr::tr("%1 for %2").arg(titleOf(which), nameIn(in, in.item)),
                                             {patternTex(which, code.patterns.row(in.item - 1), in.item)}));
    }
    page.label({sides.gutter.center().x(), area.bottom() - 9}, Tr::tr("neuron"),
               {.role = Role::Quiet, .size = type::small});
    figure.readouts[0].share = (sides.right.left() - area.left()) / (area.right() - sides.right.left() + 24);
}

} // namespace hillock::codes
