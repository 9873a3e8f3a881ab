#include "ui/lessons/codes/faces.h"
#include "ui/lessons/codes/pictures.h"

namespace hillock::codes {

QString titleOf(Code code) {
    return code == Code::Walsh ? Tr::tr("Walsh code") : Tr::tr("Grandmother code");
}

QString idOf(Code code) {
    return code == Code::Walsh ? "walsh" : "grandmother";
}

QString nameIn(const Inputs& in, int item) {
    // Cutting a long name here leaves room for the rest of its sentence.
    constexpr int longest = 24;
    const QString name = nameOf(in.names, item);
    return literal(name.size() > longest ? name.left(longest - 1) + u'…' : name);
}

QString activityText(Code code, double activity) {
    return code == Code::Walsh ? withSign(activity) : brief(activity);
}

Sides::Sides(const QRectF& area) {
    const double between = std::clamp(0.18 * area.width(), 140.0, 190.0);
    left = {area.topLeft(), QSizeF((area.width() - between) / 2, area.height())};
    gutter = {left.topRight(), QSizeF(between, area.height())};
    right = left.translated(left.width() + between, 0);
}

Mark& drawFace(Panel& page, const QRectF& rect, const Inputs& in, int item, bool faded) {
    return page.add(Icon{rect, faceOf(item)}, fill(Role::Axis).faint(faded ? 0.16 : 1))
        .named(nameIn(in, item));
}

void drawRelatives(Panel& page, const QRectF& gutter, const QRectF& rows, const Inputs& in) {
    const double pitch = rows.height() / in.size;
    const auto middleOf = [&](int item) { return rows.top() + (item - 0.5) * pitch; };
    const QRectF band = rectAround({rows.center().x(), middleOf(in.item)}, {rows.width() + 14, pitch + 1});
    page.add(Box{band}, fill(Role::Input, 0.12).opaque().outlined(1.5));

    // Where rows are too thin for faces, these step sideways and go without names.
    const int abreast = std::max(1, in.size / 16);
    const double side =
        std::min({abreast * pitch - 2, 0.31 * gutter.width(), (gutter.width() - 16) / abreast});
    for (int item = 1; item <= in.size; ++item) {
        const double cell = (gutter.width() - 16) / abreast;
        const QRectF place(gutter.left() + 8 + (item - 1) % abreast * cell,
                           middleOf(item) - abreast * pitch / 2, cell, abreast * pitch);
        const QPointF centre(abreast == 1 ? place.left() + 3 + side / 2 : place.center().x(), middleOf(item));
        const bool seen = item == in.item;
        if (seen && abreast > 1)
            page.add(Dots{{centre}, side / 2 + 3}, fill(Role::Input, 0.3).opaque().outlined(2));
        drawFace(page, rectAround(centre, {side, side}), in, item);
        if (abreast == 1)
            page.label(centre, nameIn(in, item),
                       {.role = seen ? Role::Input : Role::Text,
                        .size = in.size > 8 ? type::small : type::body,
                        .bold = seen,
                        .side = side::right,
                        .gap = side / 2 + 5,
                        .fit = cell - side - 6});
        page.add(Box{place, 6}, {})
            .known(QString("relative-%1").arg(item))
            .named(nameIn(in, item))
            .tip(seen ? Tr::tr("In view now.") : Tr::tr("Click to bring into view."))
            .clicks(Edit{{"item", item}});
    }
}

void drawLineUp(Panel& page, const QRectF& box, const Inputs& in, const QList<int>& present) {
    const int abreast = in.size <= 16 ? std::min(in.size, 8) : 16;
    const int lines = in.size / abreast;
    const double side = std::min(box.width() / abreast, box.height() / lines);
    const QPointF corner = rectAround(box.center(), {side * abreast, side * lines}).topLeft();
    for (int i = 0; i < in.size; ++i) {
        const auto [row, column] = std::div(i, abreast);
        drawFace(page, {corner + QPointF(column, row) * side, QSizeF(side, side)}, in, i + 1,
                 !present.contains(i + 1));
    }
}

} // namespace hillock::codes
