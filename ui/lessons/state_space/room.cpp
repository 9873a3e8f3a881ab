#include "ui/lessons/state_space/pictures.h"
#include "ui/plot/space.h"

namespace hillock::state_space {
namespace {

std::vector<Point3> pathOf(const Results& out) {
    std::vector<Point3> path;
    path.reserve(out.times.size());
    for (Eigen::Index i = 0; i < out.times.size(); ++i)
        path.emplace_back(out.traces[0].rates[i], out.traces[1].rates[i], out.traces[2].rates[i]);
    return path;
}

/// Draws the path strongly up to the present, and faintly after it.
void drawPath(Space& room, const std::vector<Point3>& path, const Inputs& in, const Results& out) {
    const auto passed = std::ranges::upper_bound(out.times, in.t) - out.times.begin();
    std::vector<Point3> past(path.begin(), path.begin() + passed);
    if (out.state && passed < std::ssize(path) && path[passed].allFinite())
        past.emplace_back(*out.state);
    const std::vector<Point3> future(path.begin() + passed - 1, path.end());
    const bool isLong = out.times.size() > manyTimes;
    const double hairline = 1 / room.panel().scale;
    if (in.shadows && !out.tooFast) {
        room.shadows(future, line(Role::Axis, hairline).faint(0.75));
        room.shadows(past, line(Role::Axis, isLong ? hairline : 1.6));
    }
    const auto describe = [&](const std::vector<Mark*>& marks, const std::vector<Point3>& points,
                              qsizetype first) {
        const auto tip = [points = std::make_shared<std::vector<Point3>>(points), first,
                          step = out.times[1]](Spot spot) {
            return QString("$t$ = %1\n$*y*$ = %2")
                .arg(brief((first + spot.index) * step), tuple(Vector(points->at(spot.index))));
        };
        for (Mark* mark : marks)
            mark->named(Tr::tr("The path")).tip(tip);
    };
    const double width = isLong ? 0.75 * hairline : 4.6;
    describe(room.path(future, line(Role::Output, isLong ? width : width / 2).faint(0.55)), future,
             passed - 1);
    describe(room.path(past, line(Role::Output, width)), past, 0);
}

void drawState(Space& room, const Inputs& in, const Point3& state) {
    if (!room.hiddenAxis())
        room.dropLines(state);
    Panel& panel = room.panel();
    const QPointF at = room.project(state);
    panel.add(Dots{{at}, 17}, fill(Role::Output, 0.25));
    const double radius = 6 + 3 * room.nearness(state);
    panel.add(Dots{{at}, radius + 2}, fill(Role::Ground));
    panel.add(Dots{{at}, radius}, fill(Role::Output))
        .known("state")
        .named(Tr::tr("The state at $t$ = %1").arg(brief(in.t)))
        .tip(tuple(Vector(state)));
    if (panel.box.contains(at))
        panel.label(
            at, "$*y*$",
            {.role = Role::Output, .size = type::large, .side = side::aboveRight, .gap = 14, .avoid = true});
}

void drawLandmark(Space& room, const Point3& point, Role role, const QString& name) {
    const QPointF at = room.project(point);
    if (!room.contains(point) || !room.panel().box.contains(at))
        return;
    room.panel().add(Dots{{at}, 4.5}, fill(role)).named(name).tip(tuple(Vector(point)));
    room.panel().label(at, name,
                       {.role = role, .side = side::right, .gap = 8, .avoid = true, .optional = true});
}

} // namespace

std::optional<int> drawRoom(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Space room(figure, "room", box,
               {rateAxis(out.traces[0], 0), rateAxis(out.traces[1], 1), rateAxis(out.traces[2], 2)},
               {in.azimuth, in.elevation, in.zoom});
    const std::vector<Point3> path = pathOf(out);
    if (out.normal.size() > 0)
        room.plane(*std::ranges::find_if(path, [](const Point3& point) { return point.allFinite(); }),
                   out.normal, fill(Role::Noise, 0.13).outlined(1.2).faint(0.7))
            .known("plane")
            .named(Tr::tr("A plane"))
            .tip(Tr::tr("The path never leaves it."));
    drawPath(room, path, in, out);
    drawLandmark(room, Point3::Zero(), Role::Quiet, Tr::tr("rest"));
    drawLandmark(room, path.front(), Role::Output, Tr::tr("start"));
    if (out.state && room.contains(*out.state))
        drawState(room, in, *out.state);
    else
        room.panel().label(box.center(),
                           out.state ? Tr::tr("The point is outside the room.") : literal(out.state.reason()),
                           {.bold = true, .side = side::above, .gap = 20, .avoid = true, .backed = true});
    if (out.tooFast)
        room.panel().label(box.topRight() + QPointF(0, 10), Tr::tr("Too fast to draw truly: end sooner."),
                           {.size = type::small, .bold = true, .side = side::left, .backed = true});
    return room.hiddenAxis();
}

} // namespace hillock::state_space
