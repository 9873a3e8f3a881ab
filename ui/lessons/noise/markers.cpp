#include "ui/lessons/noise/pictures.h"

namespace hillock::noise {

void drawMarkers(Figure& figure, const Panel& plot, const Inputs& in) {
    const QRectF box(plot.box.left(), plot.box.top() - markerRise, plot.box.width(), markerRise);
    Panel& row = figure.panel("markers", box, plot.x, {0, 1});

    // Close markers lean apart, so that each can still be read and taken hold of.
    const double pageUnit = row.x.span() / box.width();
    const double room = (84 + 5 * (brief(in.from) + brief(in.to)).size()) * pageUnit;
    const Range places{row.x.min + 0.2 * room, row.x.max - 0.3 * room};
    const Range marked{places.clamp(in.from), places.clamp(in.to)};
    const double apart = std::max(marked.span(), room);
    const double left = std::max(places.min, std::min(marked.at(0.5) - apart / 2, places.max - apart));
    row.rule({left, 1}, {left + apart, 1}, line(Role::Rule, 5));

    const auto addMarker = [&](const QString& key, int count, double at, const QString& text,
                               const QString& name) {
        const double stem = Range{at - 22 * pageUnit, at + 22 * pageUnit}.clamp(count);
        if (row.x.contains(count))
            row.add(Curve{{{stem, 1}, {stem, 0.5}, QPointF(count, 0)}}, line(Role::Text, 1.5));
        Mark& pill = row.pill(key, {at, 1}, text.arg(brief(count)), Role::Text)
                         .named(name)
                         .tip(Tr::tr("%1, itself included").arg(brief(count)))
                         .drags({1, 0}, [key, counts = row.x](QPointF to) {
                             const Range whole{std::ceil(counts.min), std::floor(counts.max)};
                             return Edit{{key, snap(whole.clamp(to.x()), 1)}};
                         });
        pill.handle->at.setX(row.x.clamp(count));
    };
    addMarker("from", in.from, left, Tr::tr("from %1"), Tr::tr("Lowest marked count"));
    addMarker("to", in.to, left + apart, Tr::tr("to %1"), Tr::tr("Highest marked count"));
}

} // namespace hillock::noise
