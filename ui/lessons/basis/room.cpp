#include "core/math/decompose.h"
#include "ui/lessons/basis/pictures.h"
#include "ui/plot/space.h"

namespace hillock::basis {
namespace {

constexpr int arrowsDrawn = 8;
const Point3 origin = Point3::Zero();

std::array<Axis, 3> axesOf(const Room& room) {
    Range held = Range{-1, 3}.including(room.g.minCoeff()).including(room.g.maxCoeff());
    for (const Matrix* points : {&room.vectors, &room.partials})
        if (points->size() > 0)
            held = held.including(points->minCoeff()).including(points->maxCoeff());
    const Range range = roundRange(held.including(-held.max / 4));
    if (room.isSlice)
        return {Axis{range, Tr::tr("axis 1")}, Axis{range, Tr::tr("axis 2")},
                Axis{range, Tr::tr("the rest of {input:$*g*$}")}};
    return {Axis{range, Tr::tr("entry 1")}, Axis{range, Tr::tr("entry 2")}, Axis{range, Tr::tr("entry 3")}};
}

void drawSpan(Space& space, const Room& room, Range range) {
    const Matrix& span = room.span;
    const QString name = Tr::tr("The span");
    const QString meaning = Tr::tr("Everywhere that a weighted sum of the vectors can reach.");
    if (span.rows() == 1) {
        // From wall to wall: the line leaves the room where its first coordinate to do so does.
        const auto end = [&](const Point3& way) {
            double reach = INFINITY;
            for (const double along : way)
                if (along != 0)
                    reach = std::min(reach, (along > 0 ? range.max : range.min) / along);
            return space.project(reach * way);
        };
        space.panel()
            .rule(end(span.row(0)), end(-span.row(0)), line(Role::Weight, 7).faint(0.3))
            .known("span")
            .named(name)
            .tip(meaning);
    } else if (span.rows() == 2) {
        space.plane(origin, room.missed.row(0), fill(Role::Weight, 0.16).opaque().outlined(1).faint(0.5))
            .known("span")
            .named(name)
            .tip(meaning);
    }
}

void labelTip(Space& space, const Point3& tip, const QString& markup, double gap, bool optional) {
    const QPointF at = space.project(tip);
    space.panel().label(
        at, markup,
        {.size = 17, .side = at - space.project(origin), .gap = gap, .avoid = true, .optional = optional});
}

/// The knob moves g by the least that brings its tip under the pointer.
void drawPatternKnob(Space& space, const Point3& g, Eigen::Index size, Range range) {
    const QPointF tip = space.project(g);
    const double step = decimalStep(range.span(), 30);
    Matrix onPage(2, size);
    for (int j = 0; j < size; ++j) {
        const QPointF moved = (space.project(g + step * Point3::Unit(j)) - tip) / step;
        onPage.col(j) << moved.x(), moved.y();
    }
    const double keyStep = std::max(12.0, 1.5 * step * onPage.norm());
    space.panel()
        .knob("g", tip, Role::Input)
        .named(Tr::tr("The pattern"))
        .tip(tuple(g.head(size)))
        .dragsBy({keyStep, keyStep}, [=, back = Decomposition(onPage).pseudoInverse()](QPointF moved) {
            const Vector to = g.head(size) + back * vec({moved.x(), moved.y()});
            return Edit{{"g", to.unaryExpr([step](double entry) { return snap(entry, step); })}};
        });
}

void drawArrows(Space& space, const Room& room) {
    const Point3 g = room.g;
    const Point3 rebuilt = room.partials.rightCols(1);
    const int shown = std::min<int>(room.numbers.size(), arrowsDrawn);
    for (int place = 0; place < shown; ++place) {
        const int k = room.numbers[place];
        space.arrow(room.partials.col(place), room.partials.col(place + 1), line(Role::Output, 2).dashed())
            .named(entryName(k) + ' ' + vectorName(k))
            .tip(Tr::tr("%1 times vector %2").arg(brief(room.spectrum[place])).arg(k + 1));
    }
    if (room.error > 0) {
        space.panel()
            .rule(space.project(rebuilt), space.project(g), line(Role::Noise, 3))
            .known("residual")
            .named(Tr::tr("The residual"))
            .tip(brief(room.error));
        space.panel().label(
            space.project((rebuilt + g) / 2), Tr::tr("residual"),
            {.role = Role::Noise, .side = side::right, .gap = 8, .avoid = true, .optional = true});
        labelTip(space, rebuilt, Tr::tr("{output:rebuilt}"), 8, true);
    } else {
        space.dropLines(g, Role::Quiet, {2});
    }
    // Wider than g, so that it still shows where the two agree.
    space.arrow(origin, rebuilt, line(Role::Output, room.error > 0 ? 3.5 : 8))
        .known("reconstruction")
        .named(Tr::tr("The reconstruction"))
        .tip(tuple(rebuilt));
    space.arrow(origin, g, line(Role::Input, 3.5))
        .known("pattern")
        .named(Tr::tr("The pattern"))
        .tip(tuple(g));
    labelTip(space, g, room.error > 0 ? "{input:$*g*$}" : Tr::tr("{input:$*g*$} = {output:rebuilt}"), 20,
             false);
}

void drawVectorArrows(Space& space, const Room& room, Range range) {
    for (int place = 0; place < std::min<int>(room.numbers.size(), arrowsDrawn); ++place) {
        const int k = room.numbers[place];
        const Point3 tip = room.vectors.row(place);
        space.arrow(origin, tip, line(Role::Weight, 3.5))
            .known(QString("b%1").arg(k + 1))
            .named(Tr::tr("Vector %1").arg(vectorName(k)))
            .tip(tuple(tip));
        // Beside a long g a unit vector is a speck, so a line shows which way it points.
        const bool speck = !tip.isZero(0) && tip.norm() < range.span() / 12;
        const Point3 end = speck ? Point3(tip.stableNormalized() * range.max) : tip;
        if (speck)
            space.panel().rule(space.project(origin), space.project(end), line(Role::Weight, 1.5));
        labelTip(space, end, speck ? Tr::tr("{weight:along} %1").arg(vectorName(k)) : vectorName(k), 6, true);
    }
}

void drawLegend(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    const std::array spans{Tr::tr("a point"), Tr::tr("a line"), Tr::tr("a floor"), Tr::tr("the whole room")};
    page.label(box.topLeft(), out.room.isSlice ? Tr::tr("The first two span") : Tr::tr("The span is"),
               {.role = Role::Quiet, .side = side::belowRight});
    page.label(
        box.topLeft() + QPointF(0, 22), spans.at(out.room.span.rows()),
        {.role = Role::Weight, .size = 21, .bold = true, .side = side::belowRight, .fit = box.width()});
    QPointF at = box.topLeft() + QPointF(10, 78);
    for (int k = 0; k < std::min<int>(out.set.rows(), arrowsDrawn); ++k, at.ry() += 30) {
        drawKeepBox(page, at, in, k);
        if (const qsizetype place = out.room.numbers.indexOf(k); place >= 0)
            page.label(at + QPointF(50, 0), "× " + fixed(out.room.spectrum[place]),
                       {.role = Role::Output, .side = side::right, .fit = box.width() - 60})
                .known("listed " + entryId(k));
    }
    const QString note =
        out.room.isSlice ? Tr::tr("%1 dimensions do not fit. This room holds {input:$*g*$} and the first two "
                                  "ticked vectors, at their true angles.")
                               .arg(in.g.size())
        : out.kept.size() > arrowsDrawn
            ? Tr::tr("The first %1 of %2 vectors are drawn.").arg(arrowsDrawn).arg(out.kept.size())
            : Tr::tr("The dashed terms add up, tip to tail.");
    page.label({box.left(), at.y()}, note,
               {.role = Role::Quiet, .size = type::small, .side = side::belowRight, .wrap = box.width()});
}

} // namespace

void drawRoom(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    constexpr double legendWidth = 170;
    const std::array<Axis, 3> axes = axesOf(out.room);
    Space space(figure, "room", box.adjusted(0, 0, -legendWidth - 8, 0), axes,
                {in.azimuth, in.elevation, in.zoom});
    drawSpan(space, out.room, axes[0].range);
    drawVectorArrows(space, out.room, axes[0].range);
    drawArrows(space, out.room);
    if (!out.room.isSlice)
        drawPatternKnob(space, out.room.g, in.g.size(), axes[0].range);
    drawLegend(figure, box.adjusted(box.width() - legendWidth, 8, 0, 0), in, out);
}

} // namespace hillock::basis
