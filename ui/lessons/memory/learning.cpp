#include "ui/lessons/memory/pictures.h"

// One pair's outer product, the W that it joins, and a track along which the pairs are learned.
namespace hillock::memory {
namespace {

constexpr double stripWidth = 14;

/// The last pair's target as a column and its key as a row, along the edges of their product.
void drawOuterProduct(Figure& figure, const QRectF& rect, const Inputs& in, const Results& out,
                      double reach) {
    Panel& page = figure.page();
    const TileCaption caption =
        out.stored == 0 ? TileCaption{Tr::tr("Nothing is learned yet"), Tr::tr("drag the knob below")}
                        : TileCaption{Tr::tr("Pair %1 adds").arg(out.stored),
                                      Tr::tr("{output:target} as a column × {input:key} as a row")};
    drawWeights(figure, rect, caption, out.lastAdded, reach).known("added");
    if (out.stored == 0)
        return;
    const auto strip = [&](const char* id, const QRectF& place, const Matrix& entries, Role role,
                           const QString& name) {
        const double most = reachOf(entries);
        page.add(Grid{place, entries, {-most, most}, Role::Rule}, fill(role)).known(id).named(name);
        page.add(Box{place}, line(Role::Axis, 1));
    };
    strip("column", {rect.left() - stripWidth - 4, rect.top(), stripWidth, rect.height()},
          in.targets.row(out.stored - 1).transpose(), Role::Output,
          Tr::tr("Target %1, unfolded").arg(out.stored));
    strip("row", {rect.left(), rect.bottom() + 4, rect.width(), stripWidth}, out.unitKeys.row(out.stored - 1),
          Role::Input, Tr::tr("Key %1, unfolded and 1 long").arg(out.stored));
}

void drawTrack(Figure& figure, const QRectF& box, int pairs, int stored) {
    Panel& track = figure.panel("learned", box, {0, 1.0 * pairs}, {-1, 1});
    track.rule({0, 0}, {track.x.max, 0}, line(Role::Rule, 4));
    track.rule({0, 0}, QPointF(stored, 0), line(Role::Weight, 4));
    QPolygonF stops;
    for (int count = 0; count <= pairs && pairs <= 32; ++count)
        stops << QPointF(count, 0);
    track.add(Dots{stops, 4}, fill(Role::Axis, 0).opaque().outlined());
    track.knob("learned", QPointF(stored, 0), Role::Weight)
        .named(Tr::tr("%1 of %2 learned").arg(stored).arg(pairs))
        .tip(Tr::tr("Drag to learn or forget."))
        .drags({1, 0}, [pairs](QPointF to) {
            return Edit{{"unlearned", pairs - std::clamp(qRound(to.x()), 0, pairs)}};
        });
}

Readout sumReadout(int stored) {
    const auto term = [stored](int pair) {
        return QString(R"(\term{target-%1,key-%1%2}{\output{\mathbf{t}_{\live{%1}}})"
                       R"(\input{\mathbf{k}_{\live{%1}}^\top}})")
            .arg(pair)
            .arg(pair == stored ? ",added" : "");
    };
    QStringList terms;
    for (int pair = 1; pair <= std::min(stored, 3); ++pair)
        terms << term(pair);
    if (stored > 3)
        terms = QStringList{term(1), R"(\cdots)", term(stored)};
    return texReadout(
        Tr::tr("The memory is a sum of outer products"),
        {R"(\term{W}{\weight{\mathbf{W}}} = )" + (terms.isEmpty() ? QString("0") : terms.join(" + "))});
}

/// Hebb's rule for the synapse that is pointed at, or else for the one that changed most.
Readout synapseReadout(const Figure& figure, const Inputs& in, const Results& out) {
    if (out.stored == 0)
        return {Tr::tr("Hebb's rule"), Tr::tr("change = {output:target} × {input:key}")};
    int row = 0;
    int column = 0;
    out.lastAdded.cwiseAbs().maxCoeff(&row, &column);
    for (const char* grid : {"added", "W"}) {
        if (const auto spot = figure.pointedAt(grid); spot && spot->index < out.lastAdded.size()) {
            row = spot->index / out.lastAdded.cols();
            column = spot->index % out.lastAdded.cols();
        }
    }
    return texReadout(
        Tr::tr("The synapse in row %1, column %2 gains").arg(row + 1).arg(column + 1),
        {QString(R"(\term{column}{\output{\live{%1}}} \times \term{row}{\input{\live{%2}}})"
                 R"( = \term{added}{\weight{\result{%3}}})")
             .arg(brief(in.targets(out.stored - 1, row), 3), brief(out.unitKeys(out.stored - 1, column), 3),
                  brief(out.lastAdded(row, column), 3))});
}

} // namespace

void drawLearning(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Pair by pair");
    const auto pairs = static_cast<int>(in.keys.rows());
    const QRectF area = figure.area();
    constexpr double between = 84;
    const double side = std::min((area.width() - between) / 2 - stripWidth - 4, 0.48 * area.height());
    const QRectF added(area.center().x() - between / 2 - side, area.top() + tileCaptionHeight, side, side);
    const double reach = std::max(reachOf(out.intact), out.lastAdded.cwiseAbs().maxCoeff());
    drawOuterProduct(figure, added, in, out, reach);
    drawWeights(figure, added.translated(side + between, 0),
                {Tr::tr("{weight:Memory $*W*$}"), Tr::tr("the sum so far, before any cuts")}, out.intact,
                reach)
        .known("W");
    Panel& page = figure.page();
    const QPointF middle(area.center().x(), added.center().y());
    page.add(Arrow{middle - QPointF(28, 0), middle + QPointF(28, 0)}, line(Role::Text, 2.5));
    page.label(middle, Tr::tr("add in"),
               {.role = Role::Quiet, .size = type::small, .side = side::above, .gap = 8});

    const QRectF below(QPointF(area.left(), added.bottom() + 32), area.bottomRight());
    const QRectF room = figure.heading(below, Tr::tr("%1 of %2 learned").arg(out.stored).arg(pairs));
    drawTrack(figure, {room.left() + 4, room.top(), room.width() - 8, 20}, pairs, out.stored);
    const Shelf shelf(room.adjusted(0, 28, 0, 0), pairs, out.stored - 1);
    for (int pair = shelf.first; pair < shelf.end; ++pair) {
        const QRectF place = shelf.placeOf(pair);
        const QRectF rest = drawPair(figure, place, place.height() - 22, in, pair);
        const bool learned = pair < out.stored;
        page.label({rest.center().x(), rest.top() + 6}, learned ? Tr::tr("✓ in $*W*$") : Tr::tr("waiting"),
                   {.role = learned ? Role::Weight : Role::Quiet, .size = type::body - 1, .bold = learned});
    }
    figure.readouts = {sumReadout(out.stored), synapseReadout(figure, in, out)};
}

} // namespace hillock::memory
