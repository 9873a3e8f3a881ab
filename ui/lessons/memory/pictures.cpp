#include "ui/lessons/memory/pictures.h"

#include <QtMath>

namespace hillock::memory {
namespace {

/// Nearly square, and a whole rectangle where the length allows one.
int columnsFor(int length) {
    const int square = qCeil(std::sqrt(length));
    for (int columns = square; columns <= std::max(3, 3 * square / 2); ++columns)
        if (length % columns == 0)
            return columns;
    return square;
}

/// Writes the values into a grid that has room for them, or else a minus sign on those well below 0.
/// Only the first `count` cells are in use.
void writeCells(Panel& page, const QRectF& rect, const Matrix& cells, Eigen::Index count, double reach) {
    const QSizeF cell(rect.width() / cells.cols(), rect.height() / cells.rows());
    const double room = std::min(cell.width(), cell.height());
    if (room < 8 || cells.size() > limits::entries)
        return;
    QList<QLineF> minusSigns;
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, static_cast<int>(cells.cols()));
        const double value = cells(row, column);
        const QPointF centre =
            rect.topLeft() + QPointF((column + 0.5) * cell.width(), (row + 0.5) * cell.height());
        if (cells.size() <= 16 && room >= 24)
            page.label(centre, brief(value, 3),
                       {.role = value > 0.7 * reach ? Role::Ground : Role::Text,
                        .bold = true,
                        .fit = cell.width() - 2});
        else if (value < -reach / 2)
            minusSigns << QLineF(centre - QPointF(room / 6, 0), centre + QPointF(room / 6, 0));
    }
    page.add(Segments{minusSigns}, line(Role::Quiet, 1));
}

} // namespace

double reachOf(const Matrix& entries) {
    const double largest = entries.cwiseAbs().maxCoeff();
    return largest > 0 ? largest : 1;
}

double recallReach(const Inputs& in, const Vector& recall) {
    return std::max(reachOf(in.targets), recall.cwiseAbs().maxCoeff());
}

Mark& drawPattern(Figure& figure, const QRectF& square, const TileCaption& caption, const Vector& pattern,
                  Role role, double reach, const std::function<Change(int, double)>& change) {
    const auto length = static_cast<int>(pattern.size());
    const int columns = columnsFor(length);
    const int rows = (length + columns - 1) / columns;
    const Matrix cells = resized(pattern, rows * columns).reshaped<Eigen::RowMajor>(rows, columns);
    Mark& picture = signedTile(figure, square, caption, cells, role, reach, Role::Rule);
    const QString hint =
        change ? Tr::tr("\n{quiet:Drag to paint or erase; Shift paints below 0.}") : QString();
    picture.tip([=](Spot spot) {
        return spot.index < length
                   ? Tr::tr("{quiet:pixel %1:} %2").arg(spot.index + 1).arg(brief(pattern[spot.index])) + hint
                   : Tr::tr("Not part of the pattern.");
    });
    if (change)
        picture.paints(
            [=](int row, int column, double value) { return change(row * columns + column, value); });

    Panel& page = figure.page();
    const QSizeF cell(square.width() / columns, square.height() / rows);
    if (const int spare = rows * columns - length; spare > 0)
        page.add(
            Box{{square.bottomRight() - QPointF(spare * cell.width(), cell.height()), square.bottomRight()}},
            fill(Role::Axis, 0).hatched());
    // Lines between the pixels say that they can be painted one by one.
    QList<QLineF> lines;
    for (int i = 1; change && cell.width() > 7 && i < columns; ++i) {
        lines << QLineF(square.topLeft(), square.bottomLeft()).translated(i * cell.width(), 0);
        if (i < rows)
            lines << QLineF(square.topLeft(), square.topRight()).translated(0, i * cell.height());
    }
    page.add(Segments{lines}, line(Role::Axis, 1).faint(0.45));
    writeCells(page, square, cells, length, reach);
    return picture;
}

void drawRecalled(Figure& figure, const QRectF& square, const Inputs& in, const Results& out) {
    const Vector recall = out.recall ? *out.recall : Vector::Zero(in.targets.cols());
    const QString note = !out.recall        ? Tr::tr("undefined: the cue is blank")
                         : recall.isZero(0) ? Tr::tr("nothing comes back")
                         : out.best         ? Tr::tr("most like target %1").arg(*out.best)
                                            : Tr::tr("like no one target");
    const TileCaption caption{Tr::tr("{output:Recall}"), note};
    Mark& picture =
        out.recall ? drawPattern(figure, square, caption, recall, Role::Output, recallReach(in, recall))
                   : signedTile(figure, square, caption, recall, Role::Output, 1).tip(out.recall.reason());
    picture.known("recall");
}

Mark& drawWeights(Figure& figure, const QRectF& rect, const TileCaption& caption, const Matrix& weights,
                  double reach) {
    const Value shared = weights;
    Mark& grid = signedTile(figure, rect, caption, shared, Role::Weight, reach).tip([shared](Spot spot) {
        const auto [row, column] = std::div(spot.index, static_cast<int>(shared.matrix().cols()));
        return Tr::tr("{input:key pixel %1} to {output:target pixel %2}: %3")
            .arg(column + 1)
            .arg(row + 1)
            .arg(brief(shared.matrix()(row, column)));
    });
    writeCells(figure.page(), rect, weights, weights.size(), reach);
    return grid;
}

void drawMemory(Figure& figure, const QRectF& square, const Results& out) {
    const QString note = out.cut > 0
                             ? Tr::tr("%1 of %2 cut").arg(out.cut).arg(out.weights.size())
                             : Tr::tr("%1 × %2 synapses").arg(out.weights.rows()).arg(out.weights.cols());
    drawWeights(figure, square, {Tr::tr("{weight:Memory $*W*$}"), note}, out.weights, reachOf(out.intact))
        .known("W");
}

Shelf::Shelf(const QRectF& room, int pairCount, int wanted)
    : box(room),
      pairs(pairCount),
      places(std::clamp(pairs, 2, std::max(fewestShown, static_cast<int>(box.width() / 170)))),
      first(std::clamp(wanted - places + 1, 0, std::max(0, pairs - places))),
      end(std::min(first + places, pairs)) {}

QRectF Shelf::placeOf(int pair) const {
    constexpr double gap = 28;
    const double pitch = (box.width() + gap) / places;
    return {box.left() + (pair - first) * pitch, box.top(), pitch - gap, box.height()};
}

QString Shelf::title(const QString& whole) const {
    return end - first == pairs ? whole : Tr::tr("Pairs %1 to %2 of %3").arg(first + 1).arg(end).arg(pairs);
}

QRectF drawPair(Figure& figure, const QRectF& box, double tallest, const Inputs& in, int pair) {
    constexpr double captionHeight = 26;
    const double side = std::min(tallest - captionHeight, (box.width() - 22) / 2);
    const QRectF key(box.left(), box.top() + captionHeight, side, side);
    const QRectF target = key.translated(std::min(box.width() - side, side + 44), 0);
    const auto painting = [pair](const char* input) {
        return [=](int entry, double value) { return Change{input, value, pair, entry}; };
    };
    drawPattern(figure, key, {Tr::tr("{input:Key %1}").arg(pair + 1)}, in.keys.row(pair), Role::Input,
                reachOf(in.keys.row(pair)), painting("keys"))
        .known(QString("key-%1").arg(pair + 1));
    drawPattern(figure, target, {Tr::tr("{output:Target %1}").arg(pair + 1)}, in.targets.row(pair),
                Role::Output, reachOf(in.targets), painting("targets"))
        .known(QString("target-%1").arg(pair + 1));
    figure.page().add(Arrow{{key.right() + 4, key.center().y()}, {target.left() - 3, key.center().y()}},
                      line(Role::Quiet, 1.5));
    return {QPointF(key.left(), key.bottom() + 8), QPointF(target.right(), box.bottom())};
}

} // namespace hillock::memory
