#include "ui/canvas/keys.h"

#include "ui/canvas/cells.h"
#include "ui/canvas/stroke.h"

#include <QKeyEvent>

#include <climits>

namespace hillock {
namespace {

/// What a key asks for. Each direction is −1, 0 or 1.
struct Press {
    explicit Press(const QKeyEvent& event)
        : right((event.key() == Qt::Key_Right) - (event.key() == Qt::Key_Left)),
          up((event.key() == Qt::Key_Up) - (event.key() == Qt::Key_Down)),
          more((event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal) -
               (event.key() == Qt::Key_Minus)),
          clicks(event.key() == Qt::Key_Space || event.key() == Qt::Key_Return ||
                 event.key() == Qt::Key_Enter),
          shift(event.modifiers().testFlag(Qt::ShiftModifier)) {}

    int right;
    int up;
    int more;
    bool clicks;
    bool shift;
};

QPointF nudged(const Hit& hit, const Press& press) {
    const Handle& handle = *hit.mark->handle;
    // A handle that moves only one way answers to all four keys, as a slider does.
    const QPointF step = handle.step * (press.shift ? 10 : 1);
    const int alongX = step.y() == 0 ? press.right + press.up : press.right;
    const int alongY = step.x() == 0 ? press.right + press.up : press.up;
    return handle.at + QPointF(alongX * step.x(), alongY * step.y() * (hit.panel->y.span() > 0 ? 1 : -1));
}

/// A bar grows with the arrows that point along it. A grid needs all four to get about, so there it takes
/// Shift.
int stepsOfPaint(const Hit& hit, const Press& press) {
    if (!hit.mark->handle->paint)
        return 0;
    const auto* bars = std::get_if<Bars>(&hit.mark->shape);
    if (bars == nullptr)
        return press.more + (press.shift ? press.up : 0);
    const int along = bars->sideways ? press.right : press.up;
    const Range& axis = bars->sideways ? hit.panel->x : hit.panel->y;
    return press.more + along * (axis.span() > 0 ? 1 : -1) * (press.shift ? 10 : 1);
}

} // namespace

bool hasCellCursor(const Mark& mark) {
    return mark.handle && !mark.handle->move && (mark.handle->paint || mark.handle->click) &&
           !cellCount(mark).isEmpty();
}

std::optional<int> cellAfterKey(const Hit& hit, const QKeyEvent& key) {
    const Press press(key);
    if (!hasCellCursor(*hit.mark) || (press.right == 0 && press.up == 0) || stepsOfPaint(hit, press) != 0)
        return std::nullopt;
    const QSize count = cellCount(*hit.mark);
    if (std::holds_alternative<Grid>(hit.mark->shape)) {
        const auto [row, column] = std::div(hit.spot.index, count.width());
        return std::clamp(row - press.up, 0, count.height() - 1) * count.width() +
               std::clamp(column + press.right, 0, count.width() - 1);
    }
    // Bars and dots are one list, which may run either way across the page.
    const QPointF run = cellRect(atCell(hit, INT_MAX)).center() - cellRect(atCell(hit, 0)).center();
    const int step = press.right * (run.x() < 0 ? -1 : 1) + press.up * (run.y() < 0 ? 1 : -1);
    return atCell(hit, hit.spot.index + step).spot.index;
}

std::optional<Edit> editByKey(const Lesson& lesson, const Hit& hit, const QKeyEvent& key) {
    const Press press(key);
    const Handle& handle = *hit.mark->handle;
    if (handle.move && (press.right != 0 || press.up != 0))
        return handle.move(nudged(hit, press));
    if (handle.click && press.clicks)
        return handle.click(hit.spot);
    if (handle.zoom && press.more != 0)
        return handle.zoom(press.more);
    if (!handle.paint || !hasCellCursor(*hit.mark))
        return std::nullopt;
    const Stroke stroke(lesson, hit, press.shift);
    if (const int steps = stepsOfPaint(hit, press); steps != 0)
        return stroke.raised(steps);
    if (press.clicks && std::holds_alternative<Grid>(hit.mark->shape))
        return stroke.along({cellRect(hit).center(), cellRect(hit).center()});
    return std::nullopt;
}

} // namespace hillock
