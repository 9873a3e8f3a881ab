#include "ui/lessons/basis/pictures.h"

namespace hillock::basis {
namespace {

Edit toggleDrop(const Inputs& in, int k) {
    QList<int> drop = in.drop;
    if (!drop.removeOne(k + 1))
        drop.insert(std::ranges::lower_bound(drop, k + 1), k + 1);
    return {{"drop", drop}};
}

/// Short enough to stand beside a bar.
QString entryText(double s) {
    const double size = std::abs(s);
    return size >= 1e4 ? scientific(s, 2) : fixed(s, size >= 100 ? 0 : 2);
}

void drawVectorRows(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const double pitch = box.height() / out.set.rows();
    const double reach = out.set.cwiseAbs().maxCoeff();
    figure.page().label({box.center().x(), box.bottom() + 8},
                        Tr::tr("largest entry\n%1").arg(brief(reach, 3)),
                        {.role = Role::Quiet, .size = type::small, .side = side::below, .fit = box.width()});
    for (int k = 0; k < out.set.rows(); ++k) {
        const QPointF centre(box.center().x(), box.top() + (k + 0.5) * pitch);
        drawKeepBox(figure.page(), {box.left() - 52, centre.y()}, in, k);
        Mark& sketch =
            drawSketch(figure, QString("b%1").arg(k + 1), rectAround(centre, {box.width(), 0.62 * pitch}),
                       out.set.row(k), reach, fill(Role::Weight, out.kept.contains(k) ? 0.85 : 0.2).opaque())
                .named(Tr::tr("Vector %1").arg(vectorName(k)));
        if (in.basis != Family::Custom || k >= in.vectors.rows() || (k == 1 && in.skew != 0))
            continue;
        // A stroke is in the units of the picture, which may show the vector scaled to length 1.
        const double scale =
            in.normalise && !in.vectors.row(k).isZero(0) ? in.vectors.row(k).stableNorm() : 1;
        sketch.paints([=](int j, int, double value) {
            return Change{"vectors", snap(value * scale, decimalStep(reach * scale, 10)), k, j};
        });
    }
}

void drawVectorMap(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    Matrix shown = Matrix::Zero(out.set.rows(), out.set.cols());
    shown(out.kept, Eigen::indexing::all) = out.set(out.kept, Eigen::indexing::all);
    const double reach = out.set.isZero(0) ? 1 : out.set.cwiseAbs().maxCoeff();
    page.add(Grid{box, shown, {-reach, reach}}, fill(Role::Weight))
        .known("set")
        .named(Tr::tr("A vector in each row; faint grey is negative"))
        .clicks([size = static_cast<int>(in.g.size())](Spot spot) {
            return Edit{{"focus", spot.index / size + 1}};
        });
    const double pitch = box.height() / out.set.rows();
    const QRectF row(box.left(), box.top() + out.focus * pitch, box.width(), pitch);
    page.add(Box{grown(row, 1)}, line(Role::Text, 1.5));
    const QRectF below(box.left(), box.bottom() + 8, box.width(), 34);
    const Vector focused = out.set.row(out.focus);
    drawKeepBox(page, {box.left() - 58, below.center().y()}, in, out.focus);
    drawSketch(figure, "focus", below, focused, focused.lpNorm<Eigen::Infinity>(), fill(Role::Weight))
        .named(Tr::tr("Vector %1").arg(vectorName(out.focus)));
}

/// Dragging an entry of the spectrum changes g, by just what makes the entry follow.
void drawEntryKnob(Panel& panel, const Inputs& in, const Results& out, int place) {
    const int k = out.kept[place];
    const double s = out.spectrum[place];
    const double step = decimalStep(panel.x.span(), 40);
    if (out.pulls.col(place).isZero(0))
        return;
    panel.knob(entryId(k), {s, k + 1.0}, Role::Output)
        .named(Tr::tr("Entry %1 of the spectrum").arg(k + 1))
        .tip(entryName(k) + " = " + brief(s))
        .drags({step, 0}, [=, g = in.g, pull = Vector(out.pulls.col(place))](QPointF to) {
            return Edit{{"g", g + (snap(to.x(), step) - s) * pull}};
        });
}

} // namespace

void drawKeepBox(Panel& page, QPointF at, const Inputs& in, int k) {
    const bool kept = !in.drop.contains(k + 1);
    page.add(Box{rectAround(at, {18, 18}), 4}, kept ? fill(Role::Text, 0.8).opaque() : line(Role::Axis, 1.5));
    if (kept)
        page.add(Curve{{at + QPointF(-4.5, 0), at + QPointF(-1, 3.5), at + QPointF(4.5, -3.5)}},
                 line(Role::Ground, 2));
    page.add(Box{rectAround(at + QPointF(16, 0), {62, 26}), 6}, {})
        .known(QString("keep %1").arg(k + 1))
        .named(Tr::tr("Vector %1").arg(k + 1))
        .tip(kept ? Tr::tr("Click to drop it.") : Tr::tr("Click to bring it back."))
        .clicks(toggleDrop(in, k));
    page.label(at, vectorName(k), {.size = 16, .side = side::right, .gap = 16});
}

void drawVectors(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const int count = static_cast<int>(out.set.rows());
    const double height = std::min(box.height() - axisMargins.bottom(), 90.0 * count);
    const bool inRows = height / count >= 23;
    const QRectF vectors(box.left() + 68, box.top(), 0.38 * (box.width() - 120), height);
    Panel& behind = figure.panel("stripes", box, {box.left(), box.right()}, {box.bottom(), box.top()});
    for (int k = 0; inRows && k < count; k += 2)
        behind.add(Box{{box.left(), box.top() + k * height / count, box.width(), height / count}},
                   fill(Role::Text, 0.04).opaque());
    (inRows ? drawVectorRows : drawVectorMap)(figure, vectors, in, out);

    const QRectF bars(QPointF(vectors.right() + 24, box.top()), QPointF(box.right() - 62, vectors.bottom()));
    const double longest = out.spectrum.lpNorm<Eigen::Infinity>();
    const Range range = symmetricRange(1.1 * longest, longest > 1e-100 ? 0 : 1);
    // Round ticks would leave only 0 on an axis this short.
    const QString end = range.max >= 1e4 ? scientific(range.max) : brief(range.max);
    const std::vector<Tick> ticks{{range.min, "−" + end}, {0, "0"}, {range.max, end}};
    Panel& panel = figure.plot("spectrum", bars,
                               {.range = range, .name = Tr::tr("spectrum {output:$*s*$}"), .ticks = ticks},
                               {.range = {count + 0.5, 0.5}, .name = Tr::tr("vector"), .shown = false});
    Bars entries{.width = inRows ? std::min(0.6, 18 * count / height) : 1, .sideways = true};
    for (int place = 0; place < out.kept.size(); ++place)
        entries.tops << QPointF(out.spectrum[place], out.kept[place] + 1);
    panel.add(Segments{{{0, panel.y.min, 0, panel.y.max}}}, line(Role::Axis, 1));
    panel.add(entries, fill(Role::Output))
        .known("spectrum")
        .named(Tr::tr("The spectrum"))
        .clicks([](Spot spot) { return Edit{{"focus", qRound(spot.at.y())}}; });
    for (int k = 0; k < count; ++k) {
        if (!inRows && k != out.focus)
            continue;
        const int place = static_cast<int>(out.kept.indexOf(k));
        if (place >= 0)
            drawEntryKnob(panel, in, out, place);
        figure.page().label({box.right() - 4, panel.toPage(QPointF(0, k + 1)).y()},
                            place < 0 ? Tr::tr("{quiet:gone}") : entryText(out.spectrum[place]),
                            {.role = Role::Output, .size = type::body - 1, .side = side::left, .fit = 50});
    }
}

} // namespace hillock::basis
