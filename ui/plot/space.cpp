#include "ui/plot/space.h"

#include "core/lesson/camera_fields.h"
#include "core/text/format.h"
#include "core/tr.h"
#include "ui/plot/geometry.h"

#include <QtMath>

namespace hillock {
namespace {

constexpr QPointF noPoint(NAN, NAN);

Point3 cubeCorner(int number) {
    const auto end = [number](int bit) { return (number & bit) != 0 ? 1.0 : -1.0; };
    return {end(1), end(2), end(4)};
}

Point3 withEntry(Point3 point, int axis, double value) {
    point[axis] = value;
    return point;
}

} // namespace

Edit lookAlong(int axis) {
    // From these sides, the two axes that are left rise to the right and upwards.
    return {{"azimuth", axis == 0 ? 0 : -90}, {"elevation", axis == 2 ? 90 : 0}};
}

Space::Space(Figure& figure, const QString& id, const QRectF& box, const std::array<Axis, 3>& axes,
             Camera camera)
    : m_panel(figure.panel(id, box, {box.left(), box.right()}, {box.bottom(), box.top()})), m_axes(axes) {
    const double turn = qDegreesToRadians(camera.azimuth);
    const double tilt = qDegreesToRadians(camera.elevation);
    m_toEye = {std::cos(tilt) * std::cos(turn), std::cos(tilt) * std::sin(turn), std::sin(tilt)};
    m_right = {-std::sin(turn), std::cos(turn), 0};
    m_up = {-std::sin(tilt) * std::cos(turn), -std::sin(tilt) * std::sin(turn), std::cos(tilt)};
    // Perspective fades as an axis comes to point at the eye, so that its coordinate is then truly lost.
    m_perspective = std::min(0.11, 2 * (1 - m_toEye.cwiseAbs().maxCoeff()));
    fit(camera.zoom);

    for (Axis& axis : m_axes)
        if (axis.ticks.empty())
            axis.ticks = roundTicks(axis.range, 2 * m_size, 60, axis.whole);
    addHandle(camera);
    for (int axis = 0; axis < 3; ++axis)
        addWall(axis);
    for (int axis = 0; axis < 3; ++axis)
        addAxis(axis);
}

Point3 Space::toCube(const Point3& point) const {
    return Point3::NullaryExpr([&](Eigen::Index i) { return 2 * m_axes[i].range.shareOf(point[i]) - 1; });
}

QPointF Space::cubeToPage(const Point3& point) const {
    const double distance = std::max(0.1, 1 - m_perspective * point.dot(m_toEye));
    return m_centre + QPointF(point.dot(m_right), -point.dot(m_up)) * m_size / distance;
}

Point3 Space::onWall(Point3 inCube, int axis) const {
    // A wall that is seen edge on goes to the right or below, which puts the axes where a graph has them.
    const Point3 facing(m_right.y(), -m_right.x(), m_toEye.z());
    inCube[axis] = facing[axis] - 1e-6 * m_right[axis] >= 0 ? -1 : 1;
    return inCube;
}

QPointF Space::project(const Point3& point) const {
    return cubeToPage(toCube(point));
}

bool Space::contains(const Point3& point) const {
    return (toCube(point).array().abs() <= 1 + 1e-9).all();
}

double Space::nearness(const Point3& point) const {
    // Seen along an axis, depth would give away the very coordinate that is lost.
    return hiddenAxis() ? 0.7 : std::clamp(0.5 + toCube(point).dot(m_toEye) / 2.4, 0.0, 1.0);
}

std::optional<int> Space::hiddenAxis() const {
    int axis = 0;
    return m_toEye.cwiseAbs().maxCoeff(&axis) > 0.9995 ? std::optional(axis) : std::nullopt;
}

void Space::fit(double zoom) {
    QPolygonF corners;
    for (int corner = 0; corner < 8; ++corner)
        corners << cubeToPage(cubeCorner(corner));
    const QRectF outline = corners.boundingRect();
    const QRectF room = m_panel.box.marginsRemoved({58, 24, 22, 44});
    // The least extent keeps the room from swelling much as it turns, until it is nearly face on.
    const double least = 2.25 + 4.5 * m_perspective;
    m_size = zoom * std::min(room.width() / std::max(outline.width(), least),
                             room.height() / std::max(outline.height(), least));
    m_centre = room.center() - outline.center() * m_size;
}

void Space::addHandle(Camera camera) {
    constexpr double degreesPerUnit = 0.5;
    const QString name = Tr::tr("The room");
    const QString help = Tr::tr("Drag it, or use the arrow keys, to turn it.\nThe wheel, + and − zoom.");
    m_panel.add(Box{m_panel.box}, {})
        .known(m_panel.id)
        .named(name)
        .tip(Tr::tr("Turned %1°, tilted %2°.").arg(brief(camera.azimuth), brief(camera.elevation)) + '\n' +
             help)
        .dragsBy({10, 10},
                 [camera](QPointF distance) {
                     const QPointF turned = distance * degreesPerUnit;
                     return Edit{
                         {"azimuth", std::remainder(snap(camera.azimuth - turned.x(), 1), 360) + 0.0},
                         {"elevation", std::clamp(snap(camera.elevation + turned.y(), 1), -90.0, 90.0)}};
                 })
        .zooms([camera](double turns) {
            return Edit{{"zoom", fields::zoomRange.clamp(snap(camera.zoom * std::pow(1.1, turns), 0.001))}};
        });
    // Empty air has nothing to say: a tooltip there would follow the pointer all over the picture.
    m_panel.add(Box{m_panel.box}, {}).known(m_panel.id + " air");
    m_panel
        .label(m_panel.box.topLeft() + QPointF(0, 10), Tr::tr("↻ drag to turn"),
               {.role = Role::Quiet, .size = type::small, .side = side::right})
        .named(name)
        .tip(help);
}

void Space::addWall(int axis) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const auto at = [&](int first, double a, int second, double b) {
        return cubeToPage(onWall(withEntry(withEntry(Point3::Zero(), first, a), second, b), axis));
    };
    const QPolygonF corners{at(u, -1, v, -1), at(u, 1, v, -1), at(u, 1, v, 1), at(u, -1, v, 1)};
    constexpr std::array shades{0.05, 0.08, 0.12};
    m_panel.add(Area{corners}, fill(Role::Axis, shades.at(axis)).opaque());
    Segments grid;
    for (const auto& [along, across] : {std::pair(u, v), std::pair(v, u)}) {
        std::vector<double> places{-1, 1};
        for (const Tick& tick : m_axes[along].ticks)
            places.push_back(2 * m_axes[along].range.shareOf(tick.at) - 1);
        for (const double place : places)
            grid.lines << QLineF(at(along, place, across, -1), at(along, place, across, 1));
    }
    m_panel.add(grid, line(Role::Axis, 1 / m_panel.scale).faint(0.32));
}

/// A corner on the edge that carries an axis: at the front of the floor or, for the upright one, on the left.
Point3 Space::edgeOf(int axis) const {
    const Point3 back = onWall(onWall(onWall(Point3::Zero(), 0), 1), 2);
    const auto forward = [&](int along) { return withEntry(back, along, -back[along]); };
    const bool firstIsLeft = cubeToPage(forward(0)).x() < cubeToPage(forward(1)).x();
    return forward(axis < 2 ? 1 - axis : firstIsLeft ? 0 : 1);
}

void Space::addAxis(int axis) {
    const Axis& about = m_axes[axis];
    const auto along = [&, corner = edgeOf(axis)](double share) {
        return cubeToPage(withEntry(corner, axis, 2 * share - 1));
    };
    const QLineF edge(along(0), along(1));
    if (!about.shown || edge.length() < 40)
        return;
    QPointF outwards = unit({edge.dy(), -edge.dx()});
    if (QPointF::dotProduct(outwards, edge.center() - m_centre) < 0)
        outwards = -outwards;

    Segments strokes{{edge}};
    double reach = 0;
    for (const Tick& tick : about.ticks) {
        const QPointF at = along(about.range.shareOf(tick.at));
        strokes.lines << QLineF(at, at + outwards * 5);
        if (!m_panel.box.contains(at + outwards * 20))
            continue;
        const QSizeF size = m_panel
                                .label(at, tick.label,
                                       {.role = Role::Quiet,
                                        .size = type::body - 1,
                                        .side = outwards,
                                        .gap = 8,
                                        .optional = true})
                                .bounds.size();
        reach =
            std::max(reach, std::abs(outwards.x()) * size.width() + std::abs(outwards.y()) * size.height());
    }
    m_panel.add(strokes, line(Role::Axis, 1.5));
    if (m_panel.box.contains(edge.center()))
        m_panel.label(edge.center() + outwards * (reach + 12), about.name,
                      {.side = outwards, .avoid = true, .upright = std::abs(outwards.x()) > 0.9});
}

std::vector<Mark*> Space::path(const std::vector<Point3>& points, const Style& style) {
    constexpr int depths = 10;
    std::array<QPolygonF, depths> layers;
    for (qsizetype i = 1; i < std::ssize(points); ++i) {
        if (!contains(points[i - 1]) || !contains(points[i]))
            continue;
        QPolygonF& layer = layers.at(qRound(nearness(points[i]) * (depths - 1)));
        layer.resize(i + 1, noPoint);
        layer[i - 1] = project(points[i - 1]);
        layer[i] = project(points[i]);
    }
    std::vector<Mark*> marks;
    for (int depth = 0; depth < depths; ++depth) {
        const double front = depth / (depths - 1.0);
        if (!layers[depth].isEmpty())
            marks.push_back(&m_panel.add(
                Curve{layers[depth]},
                style.outlined(style.width * (0.55 + 0.75 * front)).faint(style.ink * (0.7 + 0.3 * front))));
    }
    return marks;
}

void Space::shadows(const std::vector<Point3>& points, const Style& style) {
    if (hiddenAxis())
        return;
    for (int axis = 0; axis < 3; ++axis) {
        Curve shadow;
        shadow.points.reserve(std::ssize(points));
        for (const Point3& point : points)
            shadow.points << (contains(point) ? cubeToPage(onWall(toCube(point), axis)) : noPoint);
        m_panel.add(shadow, style)
            .named(Tr::tr("A shadow"))
            .tip(Tr::tr("%1 and %2, without %3")
                     .arg(m_axes[axis == 0 ? 1 : 0].name, m_axes[axis == 2 ? 1 : 2].name, m_axes[axis].name));
    }
}

void Space::dropLines(const Point3& point, Role role, const std::vector<int>& axes) {
    if (!contains(point))
        return;
    Segments drops;
    Dots feet{.radius = 3.5};
    for (const int axis : axes) {
        feet.centres << cubeToPage(onWall(toCube(point), axis));
        drops.lines << QLineF(feet.centres.last(), project(point));
    }
    m_panel.add(drops, line(role, 1.2).dashed());
    m_panel.add(feet, fill(role));
}

Mark& Space::arrow(const Point3& from, const Point3& to, const Style& style) {
    return m_panel.add(Arrow{project(from), project(to)}, style);
}

Mark& Space::plane(const Point3& through, const Point3& normal, const Style& style) {
    const auto height = [&](const Point3& inCube) {
        double sum = 0;
        for (int i = 0; i < 3; ++i)
            sum += normal[i] * (m_axes[i].range.at((inCube[i] + 1) / 2) - through[i]);
        return sum;
    };
    // Its corners are where it cuts the room's twelve edges.
    QPolygonF corners;
    for (int corner = 0; corner < 8; ++corner) {
        for (int axis = 0; axis < 3; ++axis) {
            const Point3 from = cubeCorner(corner);
            const Point3 to = withEntry(from, axis, 1);
            if ((height(from) < 0) != (height(to) < 0))
                corners << cubeToPage(from + (to - from) * height(from) / (height(from) - height(to)));
        }
    }
    QPointF middle;
    for (const QPointF corner : corners)
        middle += corner / corners.size();
    std::ranges::sort(corners, {}, [middle](QPointF corner) { return QLineF(middle, corner).angle(); });
    return m_panel.add(Area{corners}, style);
}

} // namespace hillock
