#include "ui/plot/plane.h"

#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

constexpr int arrowsDrawn = 8;

void labelArrow(Panel& plane, QPointF from, QPointF to, const QString& markup) {
    const QPointF along = plane.toPage(to) - plane.toPage(from);
    plane.label((from + to) / 2, markup,
                {.size = 17, .side = {along.y(), -along.x()}, .gap = 8, .avoid = true, .optional = true});
}

void drawTipToTail(Panel& plane, const Inputs& in, const Results& out) {
    const int n = static_cast<int>(in.x.size());
    if (n > arrowsDrawn) {
        Curve path;
        for (int j = 0; j <= n; ++j)
            path.points << asPoint(out.runningSums.col(j));
        plane.add(path, line(Role::Input, 2)).known("path").named(Tr::tr("The scaled columns, tip to tail"));
        return;
    }
    for (int j = 0; j < n; ++j) {
        const QPointF from = asPoint(out.runningSums.col(j));
        const QPointF to = asPoint(out.runningSums.col(j + 1));
        const QString name = inputName(j) + ' ' + columnName(j);
        plane.add(Arrow{from, to}, line(Role::Input, in.columns.contains(j + 1) ? 5 : 3))
            .known(QString("step %1").arg(j + 1))
            .named(name);
        labelArrow(plane, from, to, name);
    }
    const double step = decimalStep(plane.x.span(), 40);
    for (int j = 0; j < n; ++j) {
        const QPointF tip = asPoint(in.W.col(j));
        const QString name = Tr::tr("Column %1").arg(columnName(j));
        plane.add(Arrow{{}, tip}, line(Role::Weight, 2)).named(name);
        plane.knob(QString("c%1").arg(j + 1), tip, Role::Weight)
            .named(name)
            .tip(tuple(in.W.col(j)))
            .drags({step, step}, [=](QPointF to) {
                return Edit{{"W", snap(to.x(), step), 0, j}, {"W", snap(to.y(), step), 1, j}};
            });
        plane.label(tip, columnName(j),
                    {.size = 17, .side = {tip.x(), -tip.y()}, .gap = 18, .avoid = true, .optional = true});
    }
}

void drawCoordinates(Panel& plane, QPointF total) {
    const std::array<QPointF, 2> feet{QPointF(total.x(), 0), QPointF(0, total.y())};
    for (int i = 0; i < 2; ++i) {
        const QString name = rowName(i) + "$·${input:$*x*$}";
        plane.rule(feet[i], total, line(Role::Quiet, 1.5).dashed());
        plane.add(Arrow{{}, feet[i]}, line(Role::Weight, 4))
            .known(QString("coordinate %1").arg(i + 1))
            .named(name);
        labelArrow(plane, {}, feet[i], name);
    }
}

} // namespace

void drawPlane(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    // Both groupings share one square, so that W x is seen to stay where it is.
    QPolygonF shown{QPointF()};
    for (int j = 0; j < in.x.size(); ++j)
        shown << asPoint(in.W.col(j)) << asPoint(out.runningSums.col(j + 1));
    const QRectF held = shown.boundingRect();
    const QRectF room =
        rectAround(box.center(), {box.width() - 8, std::min(box.height() - 16, 1.6 * box.width())});
    const double margin = 0.2 * std::max({held.width(), held.height(), 1.0});
    const QRectF view = grown(held, margin);
    Panel& plane =
        addPlane(figure, "plane", room, {.range = {view.left(), view.right()}, .name = Tr::tr("neuron 1")},
                 {.range = {view.top(), view.bottom()}, .name = Tr::tr("neuron 2")});

    const QPointF total = asPoint(out.weighted);
    const QString name = "${weight:*W*}{input:*x*}$";
    plane.add(Arrow{{}, total}, line(Role::Output, 4)).known("total").named(name);
    plane.label(total, name, {.size = 19, .side = {total.x(), -total.y()}, .gap = 8, .avoid = true});
    if (in.grouping == Grouping::Columns)
        drawTipToTail(plane, in, out);
    else
        drawCoordinates(plane, total);
}

} // namespace hillock::network
