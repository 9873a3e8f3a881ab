#include "ui/lessons/sampling/pictures.h"

namespace hillock::sampling {

void drawLatest(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    page.label(box.topLeft() + QPointF(0, 10), Tr::tr("The latest draws, newest last"),
               {.role = Role::Quiet, .size = type::body - 1, .side = side::right, .fit = box.width()});
    qsizetype longest = 1;
    for (const double end : {out.usual.min + 0.5, out.usual.max - 0.5})
        longest = std::max(longest, drawText(in, out, end).size());
    const int places = std::max(1, static_cast<int>(box.width() / (isJar(in) ? 28 : 22 + 9 * longest)));
    const double pitch = box.width() / places;
    const int shown = std::min<int>(places, out.latest.size());
    for (int place = 0; place < shown; ++place) {
        const int age = shown - 1 - place;
        const double draw = out.latest[out.latest.size() - 1 - age];
        const QRectF slip(box.left() + place * pitch, box.top() + 28, pitch - 4, 28);
        const QString text = drawText(in, out, draw);
        Mark& mark = isJar(in) ? page.add(Dots{{slip.center()}, 10}, marbleStyle(draw))
                               : page.add(Box{slip, 4}, fill(Role::Output, age == 0 ? 1 : 0.14).opaque());
        mark.named(Tr::tr("Draw %1").arg(countText(in.draws - age))).tip(text);
        if (!isJar(in))
            page.label(slip.center(), text,
                       {.role = age == 0 ? Role::Ground : Role::Output,
                        .size = type::body - 1,
                        .bold = true,
                        .fit = slip.width() - 2});
    }
}

} // namespace hillock::sampling
