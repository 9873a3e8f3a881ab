#include "ui/lessons/images/pictures.h"

namespace hillock::images {
namespace {

constexpr int smallSide = SmallPicture::side;

/// A tile of 4 × 4 weights under a short title.
void drawPatch(Figure& figure, const QRectF& square, const QString& letter, int i, const Matrix& weights) {
    const QString title = QString("{weight:$*%1*_%2$}").arg(letter).arg(i + 1);
    signedTile(figure, square, {title}, weights, Role::Weight, std::max(0.5, weights.maxCoeff()))
        .known(letter + QString::number(i + 1));
}

void drawAmount(Figure& figure, const QRectF& box, int i, double amount) {
    const QString id = QString("amount %1").arg(i + 1);
    Panel& slider = figure.panel(id, box, {-1, 1}, {-1, 1});
    slider.rule({0, -1}, {0, 1}, line(Role::Rule, 4));
    slider.rule({-0.6, 0}, {0.6, 0}, line(Role::Axis, 1));
    slider.add(Bars{{{0, amount}}, 0.35}, fill(Role::Output, 0.45).opaque());
    slider.pill(id, {0, amount}, fixed(amount), Role::Output, Qt::Vertical)
        .named(Tr::tr("Amount {output:$s_%1$}").arg(i + 1))
        .tip(brief(amount))
        .drags({0, 0.05},
               [i](QPointF to) { return Edit{{"amounts", Range{-1, 1}.clamp(snap(to.y(), 0.05)), i}}; });
}

void drawPatches(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const double pitch = box.width() / SmallPicture::patches;
    const double side = std::min(pitch - 16, 0.2 * box.height());
    const QRectF synthesis = figure.heading(box, Tr::tr("{quiet:1}  Add features, each times its amount"));
    const QRectF analysis = figure.heading(box.adjusted(0, box.height() - side - 96, 0, 0),
                                           Tr::tr("{quiet:3}  Receptive fields find the amounts"));
    for (int i = 0; i < SmallPicture::patches; ++i) {
        const double left = box.left() + (i + 0.5) * pitch - side / 2;
        const QRectF feature(left, synthesis.top() + 22, side, side);
        drawPatch(figure, feature, "a", i, out.small.features[i]);
        drawAmount(figure, {QPointF(left, feature.bottom() + 28), QPointF(left + side, analysis.top() - 72)},
                   i, in.amounts[i]);

        const QRectF field(left, analysis.top() + 22, side, side);
        drawPatch(figure, field, "w", i, out.small.fields[i]);
        const bool right = fixed(out.found[i]) == fixed(in.amounts[i]);
        figure.page()
            .label({field.center().x(), field.bottom() + 18}, fixed(out.found[i]) + (right ? " ✓" : " ✗"),
                   {.role = right ? Role::Output : Role::Text, .bold = true})
            .named(Tr::tr("Found by receptive field %1").arg(i + 1))
            .tip(Tr::tr("%1, where the amount is %2").arg(brief(out.found[i]), brief(in.amounts[i])));
    }
}

/// The picture beside its vector, with a band from each row to its four entries.
void drawFlattening(Figure& figure, const QRectF& box, const Results& out) {
    Panel& page = figure.page();
    const QRectF room = figure.heading(box, Tr::tr("{quiet:2}  The sum is a vector")).adjusted(0, 22, 0, 0);
    const double entry = room.height() / out.built.size();
    const QRectF column(room.right() - 48 - entry, room.top(), entry, room.height());
    const double side = std::min(0.68 * (column.left() - room.left()), 0.55 * room.height());
    const QRectF picture(room.left(), room.center().y() - side / 2, side, side);
    const double pixel = side / smallSide;

    const auto inPicture = figure.pointedAt("small picture");
    const auto pointed = inPicture ? inPicture : figure.pointedAt("vector");
    for (int row = 0; row < smallSide; ++row) {
        const QPointF from = picture.topRight() + QPointF(2, row * pixel);
        const QPointF to = column.topLeft() + QPointF(-2, row * smallSide * entry);
        const bool lit = pointed && pointed->index / smallSide == row;
        page.add(Area{{from, to, to + QPointF(0, smallSide * entry), from + QPointF(0, pixel)}},
                 fill(Role::Input, lit            ? 0.45
                                   : row % 2 == 0 ? 0.2
                                                  : 0.08)
                     .opaque())
            .named(Tr::tr("Row %1").arg(row + 1))
            .tip(Tr::tr("becomes entries %1 to %2").arg(row * smallSide + 1).arg((row + 1) * smallSide));
    }
    const auto describe = [greys = out.built](Spot spot) {
        return Tr::tr("{quiet:row %1, column %2 is entry %3:} %4")
            .arg(spot.index / smallSide + 1)
            .arg(spot.index % smallSide + 1)
            .arg(spot.index + 1)
            .arg(brief(greys[spot.index]));
    };
    pictureTile(figure, picture, {Tr::tr("Picture")}, out.small.picture).known("small picture").tip(describe);
    pictureTile(figure, column, {"{input:$*I*$}"}, out.built).known("vector").tip(describe);
    for (int i = 0; i < out.built.size(); ++i)
        page.label({room.right(), column.top() + (i + 0.5) * entry}, fixed(out.built[i]),
                   {.role = Role::Input,
                    .size = type::small + 1,
                    .bold = pointed && pointed->index == i,
                    .side = side::left});
    if (pointed) {
        const auto [row, place] = std::div(pointed->index, smallSide);
        page.add(Box{{picture.topLeft() + QPointF(place, row) * pixel, QSizeF(pixel, pixel)}},
                 line(Role::Input, 3));
        page.add(Box{{column.left(), column.top() + pointed->index * entry, entry, entry}},
                 line(Role::Input, 3));
    }
}

} // namespace

void drawBuild(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    drawPatches(figure, area.adjusted(0, 0, -0.45 * area.width(), 0), in, out);
    drawFlattening(figure, area.adjusted(0.59 * area.width(), 0, 0, 0), out);
}

} // namespace hillock::images
