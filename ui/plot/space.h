#pragma once

#include "ui/plot/figure.h"

#include <array>

namespace hillock {

using Point3 = Eigen::Vector3d;

/// A lesson keeps these as the inputs of core/lesson/camera_fields.h, which the room's handle edits.
struct Camera {
    double azimuth = 0;
    double elevation = 0;
    double zoom = 1;
};

/// The edit that looks straight down an axis, counted from 0.
Edit lookAlong(int axis);

/// A room in three dimensions, with axis 3 upright: three far walls, labelled axes, and a handle with the
/// room's id that turns and zooms it. What is added to it becomes ordinary marks of its panel.
class Space {
public:
    /// Ticks and names lie inside `box`. Give the axes equal spans to keep angles true.
    Space(Figure& figure, const QString& id, const QRectF& box, const std::array<Axis, 3>& axes,
          Camera camera);

    /// In page units: add any mark to it, at places that `project` gives.
    Panel& panel() const { return m_panel; }
    QPointF project(const Point3& point) const;
    bool contains(const Point3& point) const;
    /// From 0 at the back of the room to 1 at the front.
    double nearness(const Point3& point) const;
    /// The axis that points at the eye, and so cannot be seen.
    std::optional<int> hiddenAxis() const;

    /// Thicker and stronger where it is nearer, with a gap at each point that is not in the room.
    /// It takes a mark for each depth, in all of which a spot's index is that of a point.
    std::vector<Mark*> path(const std::vector<Point3>& points, const Style& style);
    /// The path's shadow on each of the three walls.
    void shadows(const std::vector<Point3>& points, const Style& style);
    /// Dashed lines from a point to its shadows on the walls across these axes; 2 is the floor.
    void dropLines(const Point3& point, Role role = Role::Quiet, const std::vector<int>& axes = {0, 1, 2});
    Mark& arrow(const Point3& from, const Point3& to, const Style& style);
    /// As much of a plane as lies in the room.
    Mark& plane(const Point3& through, const Point3& normal, const Style& style);

private:
    // The room is the cube from −1 to 1 in its own units.
    Point3 toCube(const Point3& point) const;
    QPointF cubeToPage(const Point3& point) const;
    Point3 onWall(Point3 inCube, int axis) const;

    void fit(double zoom);
    void addHandle(Camera camera);
    void addWall(int axis);
    Point3 edgeOf(int axis) const;
    void addAxis(int axis);

    Panel& m_panel;
    std::array<Axis, 3> m_axes;
    Point3 m_toEye;
    Point3 m_right;
    Point3 m_up;
    double m_perspective = 0; ///< One over the distance to the eye.
    QPointF m_centre;
    double m_size = 1; ///< Page units in one of the cube's.
};

} // namespace hillock
