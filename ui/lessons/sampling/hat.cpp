#include "ui/lessons/sampling/pictures.h"

#include <QPainterPath>

namespace hillock::sampling {
namespace {

Area oval(const QRectF& box) {
    QPainterPath path;
    path.addEllipse(box);
    return {path.toFillPolygon()};
}

/// A top hat that stands on its crown, open at the top. Returns its inside.
QRectF addHatShape(Panel& page, const QRectF& box) {
    const QRectF brim(box.topLeft(), QSizeF(box.width(), 44));
    const QRectF crown = box.adjusted(0.1 * box.width(), 14, -0.1 * box.width(), 0);
    page.add(Box{crown, 14}, fill(Role::Text, 0.05).opaque().outlined(2.5));
    page.add(Box{{crown.left(), brim.center().y(), crown.width(), 26}}, fill(Role::Axis));
    page.add(oval({crown.left(), brim.center().y() + 10, crown.width(), 34}), fill(Role::Axis).outlined(1));
    page.add(oval(brim.adjusted(1, 1, -1, -1)), fill(Role::Text).outlined(1));
    page.add(oval(rectAround(brim.center(), {0.9 * crown.width(), 22})), fill(Role::Axis).outlined(1));
    return crown.adjusted(8, 58, -8, -32);
}

/// Cuts the stacks into their slips, and numbers each, as far as there is room.
void addSlips(Panel& stacks, const Inputs& in) {
    const QSizeF slip = stacks.toPage(QRectF(0, 0, 1, 1)).size();
    if (slip.height() < 5 || slip.width() < 5)
        return;
    const bool numbered = slip.height() >= 20 && slip.width() >= (in.slips.size() < 10 ? 14 : 22);
    Segments cuts;
    for (int i = 0; i < in.slips.size(); ++i) {
        for (int level = 1; level <= std::min(in.slips[i], stacks.y.max); ++level) {
            if (level < in.slips[i])
                cuts.lines << QLineF(i + 0.62, level, i + 1.38, level);
            if (numbered)
                stacks.label({i + 1.0, level - 0.5}, brief(i + 1),
                             {.role = Role::Input, .size = type::body - 1, .bold = true});
        }
    }
    stacks.add(cuts, line(Role::Input, 1));
}

} // namespace

void drawHat(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& backdrop = figure.panel("hat", box, {box.left(), box.right()}, {box.bottom(), box.top()});
    const QRectF place =
        rectAround(box.center(), {box.width(), std::min(box.height(), 1.3 * box.width() + 40)});
    const QRectF inside = addHatShape(backdrop, place.adjusted(0, 42, 0, -2));
    const double tallest = std::max(8.0, std::ceil(1.2 * in.slips.maxCoeff()));
    Panel& stacks = figure.plot("slips", inside, {.range = out.usual, .whole = true},
                                {.range = {0, std::min(tallest, limits::size)}, .shown = false});
    Bars bars{.width = 0.82};
    for (int i = 0; i < in.slips.size(); ++i)
        bars.tops << QPointF(i + 1, in.slips[i]);
    stacks.add(bars, in.slips.size() <= 40 ? fill(Role::Input, 0.14).opaque().outlined() : fill(Role::Input))
        .known("slips")
        .named(Tr::tr("{input:Slips in the hat}"))
        .tip([total = in.slips.sum()](Spot bar) {
            return Tr::tr("*%1* of the %2 say %3")
                .arg(countText(bar.at.y()), countText(total), brief(bar.at.x()));
        })
        .paints("slips");
    addSlips(stacks, in);
    stacks.label({stacks.x.at(0.5), stacks.y.max}, Tr::tr("drag to paint the stacks"),
                 {.role = Role::Quiet,
                  .size = type::small,
                  .side = side::below,
                  .optional = true,
                  .fit = inside.width()});

    const QRectF slip = rectAround({box.center().x(), place.top() + 19}, {46, 34});
    backdrop.add(Box{slip, 4}, fill(Role::Output))
        .known("drawn")
        .named(Tr::tr("Draw %1").arg(countText(in.draws)))
        .tip(brief(out.lastDraw));
    backdrop.label(slip.center(), brief(out.lastDraw), {.role = Role::Ground, .size = 19, .bold = true});
    labelDrawn(backdrop, slip.center());
}

} // namespace hillock::sampling
