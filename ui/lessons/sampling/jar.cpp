#include "core/math/random.h"
#include "ui/lessons/sampling/pictures.h"

namespace hillock::sampling {
namespace {

constexpr double mostMarbles = 600;

/// Packs the marbles in staggered rows from the bottom up, well stirred.
void addMarbles(Panel& jar, const QRectF& inside, const Inputs& in) {
    const double total = std::min(in.slips.sum(), mostMarbles);
    const int across = static_cast<int>(
        std::ceil(std::sqrt(std::max(1.2 * total, 200.0) * inside.width() / inside.height())));
    const double pitch = inside.width() / (across + 0.5);
    double redLeft = std::round(total * in.slips[0] / in.slips.sum());
    std::array<QPolygonF, 2> centres;
    Random stirring(0);
    for (int i = 0; i < total; ++i) {
        const int row = i / across;
        const bool red = stirring.uniform() * (total - i) < redLeft;
        redLeft -= red ? 1 : 0;
        centres[red ? 0 : 1] << inside.bottomLeft() +
                                    pitch * QPointF(i % across + 0.5 + 0.5 * (row % 2), -0.5 - 0.87 * row);
    }
    for (const int kind : {1, 2})
        jar.add(Dots{centres[kind - 1], pitch / 2 - 2}, marbleStyle(kind))
            .named(Tr::tr("A %1 marble").arg(marbleName(kind)))
            .tip(Tr::tr("%1 of the %2 are %3, and count as %4")
                     .arg(countText(in.slips[kind - 1]), countText(in.slips.sum()), marbleName(kind),
                          brief(kind)));
}

void addAmount(Figure& figure, const QRectF& track, const Inputs& in, int kind) {
    const QString id = kind == 1 ? "red" : "blue";
    const double amount = in.slips[kind - 1];
    Panel& row = figure.panel(id, track, {0, std::max(200.0, in.slips.maxCoeff())}, {-1, 1});
    row.rule({0, 0}, {row.x.max, 0}, line(Role::Rule, 4));
    row.rule({0, 0}, {amount, 0}, line(marbleRole(kind), 4));
    row.pill(id, {amount, 0}, brief(amount) + ' ' + marbleName(kind), marbleRole(kind))
        .named(Tr::tr("Marbles that are %1").arg(marbleName(kind)))
        .tip(countText(amount))
        .drags({1, 0}, [kind](QPointF to) { return Edit{{"slips", snap(to.x(), 1), kind - 1}}; });
}

} // namespace

void drawJar(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& jar = figure.panel("jar", box, {box.left(), box.right()}, {box.bottom(), box.top()});
    const QRectF glass = box.adjusted(20, 54, -20, -88);
    jar.add(Box{glass, 26}, fill(Role::Text, 0.04).opaque().outlined(2.5));
    jar.add(Box{rectAround({glass.center().x(), glass.top() - 4}, {0.6 * glass.width(), 14}), 7},
            fill(Role::Text));
    addMarbles(jar, glass.adjusted(10, 10, -10, -10), in);

    const QPointF drawn(box.center().x(), box.top() + 19);
    jar.add(Dots{{drawn}, 14}, marbleStyle(out.lastDraw))
        .known("drawn")
        .named(Tr::tr("Draw %1").arg(countText(in.draws)))
        .tip(marbleName(out.lastDraw));
    labelDrawn(jar, drawn);
    for (const int kind : {1, 2})
        addAmount(figure, {box.left() + 58, glass.bottom() + 42 * kind - 26, box.width() - 116, 20}, in,
                  kind);
}

} // namespace hillock::sampling
