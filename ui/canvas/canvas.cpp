#include "ui/canvas/canvas.h"

#include "ui/canvas/tooltip.h"
#include "ui/paint/paint_figure.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"

#include <QApplication>
#include <QMouseEvent>

namespace hillock {
namespace {

/// Where an arrow key takes a handle, or nothing if the key or the handle does not go that way.
std::optional<QPointF> nudged(const Hit& hit, const QKeyEvent& key) {
    const Handle& handle = *hit.mark->handle;
    const int right = (key.key() == Qt::Key_Right) - (key.key() == Qt::Key_Left);
    const int up = (key.key() == Qt::Key_Up) - (key.key() == Qt::Key_Down);
    if (!handle.move || (right == 0 && up == 0))
        return std::nullopt;
    // A handle that moves only one way answers to all four keys, as a slider does.
    const QPointF step = handle.step * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    const int alongX = step.y() == 0 ? right + up : right;
    const int alongY = step.x() == 0 ? right + up : up;
    return handle.at + QPointF(alongX * step.x(), alongY * step.y() * (hit.panel->y.span() > 0 ? 1 : -1));
}

} // namespace

Canvas::Canvas(std::function<void(Figure&)> describe) : m_describe(std::move(describe)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(320, 300);
}

void Canvas::redraw() {
    m_figure.reset();
    update();
}

void Canvas::explain(const QString& refusal) {
    m_refusal = refusal;
    update();
}

const Figure& Canvas::figure() {
    if (!m_figure) {
        const double scale = pageScale(size());
        m_describe(m_figure.emplace(QSizeF(size()) / scale, scale * devicePixelRatio(), m_attention));
        m_figure->finish();
        if (m_figure->title != m_title) {
            m_title = m_figure->title;
            setAccessibleName(plainText(m_title));
            emit titleChanged(m_title);
        }
    }
    return *m_figure;
}

Hit Canvas::pointed() {
    if (m_keyboardLeads)
        return markWithId(figure(), m_focusId);
    const auto speaks = [](const Mark& mark) {
        return mark.tipAt || !mark.name.isEmpty() || !mark.id.isEmpty();
    };
    return m_pointer ? markAt(figure(), *m_pointer, speaks) : Hit();
}

Hit Canvas::pointedHandle() {
    return m_pointer ? markAt(figure(), *m_pointer, [](const Mark& mark) { return mark.handle.has_value(); })
                     : Hit();
}

QString Canvas::tooltip() {
    if (!m_refusal.isEmpty())
        return literal(m_refusal);
    return m_drag ? QString() : tooltipOf(pointed()); // In a drag it would hide what is changing.
}

void Canvas::paintEvent(QPaintEvent*) {
    const Figure& shown = figure();
    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    Brush brush(painter, shown.scale(), theme());
    paintFigure(brush, shown, m_activeId);

    QRectF beside = m_pointer ? QRectF(*m_pointer - QPointF(8, 8), QSizeF(22, 26)) : QRectF();
    if (const Hit focused = m_keyboardLeads ? pointed() : Hit()) {
        const QRectF ring = grown(focused.mark->bounds, focused.mark->isGrip() ? 6 : 2);
        brush.roundedRect(ring, focused.mark->isGrip() ? ring.height() : 6, line(Role::Text, 2));
        beside = ring.width() < 200 ? ring : QRectF(ring.topLeft(), QSizeF(8, 8));
    }
    paintTooltip(brush, tooltip(), beside, shown.pageSize());
}

void Canvas::resizeEvent(QResizeEvent*) {
    endDrag();
    redraw();
}

void Canvas::hideEvent(QHideEvent*) {
    endDrag();
}

void Canvas::attend(const QString& markId, Spot spot) {
    if (markId == m_attention.markId && spot.index == m_attention.spot.index)
        return;
    m_attention.markId = markId;
    m_attention.spot = spot;
    redraw();
}

void Canvas::followPointer() {
    const Hit grip = pointedHandle();
    m_activeId = grip ? grip.mark->id : QString();
    setCursor(!grip                     ? Qt::ArrowCursor
              : grip.mark->handle->move ? Qt::OpenHandCursor
                                        : Qt::PointingHandCursor);
    const Hit hit = pointed();
    attend(hit ? hit.mark->id : QString(), hit.spot);
    update();
}

void Canvas::propose(const Edit& edit) {
    m_refusal.clear();
    if (!edit.empty())
        emit edited(edit);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    m_keyboardLeads = false;
    m_pointer = toPage(event->position());
    const Hit hit = pointedHandle();
    if (event->button() != Qt::LeftButton || !hit)
        return;
    const Panel& panel = *hit.panel;
    const Handle& handle = *hit.mark->handle;
    const QPointF gripped = panel.toPage(handle.at);
    m_drag = Drag{handle,
                  {panel.id, panel.box, panel.x, panel.y},
                  hit.spot,
                  *m_pointer,
                  handle.staysInPanel ? clampedTo(panel.box, gripped) : gripped};
    m_activeId = m_focusId = hit.mark->id;
    m_attention.heldAxes = figure().axes();
    if (handle.move)
        setCursor(Qt::ClosedHandCursor);
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    m_keyboardLeads = false;
    m_refusal.clear();
    m_pointer = toPage(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton))
        endDrag();
    if (!m_drag) {
        followPointer();
        return;
    }
    const Handle& handle = m_drag->handle;
    const QPointF travel = *m_pointer - m_drag->pressedAt;
    // A handle that can also be clicked waits to see which is meant.
    if (!handle.move || (!m_drag->moved && handle.click && travel.manhattanLength() < 5))
        return;
    m_drag->moved = true;
    const QPointF to = m_drag->grippedAt + travel;
    propose(handle.move(m_drag->units.toData(handle.staysInPanel ? clampedTo(m_drag->units.box, to) : to)));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_drag)
        return;
    m_pointer = toPage(event->position());
    const Hit under = pointedHandle();
    if (!m_drag->moved && m_drag->handle.click && under && under.mark->id == m_activeId)
        propose(m_drag->handle.click(m_drag->spot));
    endDrag();
    followPointer();
}

void Canvas::endDrag() {
    if (!m_drag)
        return;
    m_drag.reset();
    m_attention.heldAxes.clear();
    unsetCursor();
    emit gestureEnded();
    redraw();
}

void Canvas::leaveEvent(QEvent*) {
    if (m_drag || m_keyboardLeads)
        return;
    m_pointer.reset();
    m_refusal.clear();
    emit gestureEnded();
    followPointer();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const Hit hit = markAt(figure(), toPage(event->position()),
                           [](const Mark& mark) { return mark.handle && mark.handle->zoom; });
    event->setAccepted(static_cast<bool>(hit));
    if (hit)
        propose(hit.mark->handle->zoom(event->angleDelta().y() / 120.0));
}

void Canvas::focusHandle(const Hit& hit) {
    m_keyboardLeads = true;
    m_pointer.reset();
    m_activeId = m_focusId = hit.mark->id;
    attend(m_focusId, hit.spot);
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const Hit hit = markWithId(figure(), m_focusId);
    if (!hit || !hit.mark->handle || m_drag) {
        event->ignore();
        return;
    }
    const Handle& handle = *hit.mark->handle;
    const int key = event->key();
    Edit edit;
    if (const auto to = nudged(hit, *event)) {
        edit = handle.move(*to);
    } else if (handle.click && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        edit = handle.click(hit.spot);
    } else if (handle.zoom && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)) {
        edit = handle.zoom(key == Qt::Key_Minus ? -1 : 1);
    } else {
        event->ignore();
        return;
    }
    focusHandle(hit);
    propose(edit);
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !m_drag)
        emit gestureEnded();
    event->ignore();
}

void Canvas::focusInEvent(QFocusEvent* event) {
    const std::vector<Hit> handles = handlesOf(figure());
    const bool tabbed = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (tabbed && !handles.empty())
        focusHandle(event->reason() == Qt::TabFocusReason ? handles.front() : handles.back());
}

void Canvas::focusOutEvent(QFocusEvent*) {
    endDrag();
    emit gestureEnded();
    m_keyboardLeads = false;
    m_refusal.clear();
    followPointer();
}

bool Canvas::focusNextPrevChild(bool next) {
    const std::vector<Hit> handles = handlesOf(figure());
    const auto now = std::ranges::find(handles, m_focusId, [](const Hit& hit) { return hit.mark->id; });
    const qsizetype index = now == handles.end() ? (next ? 0 : -1) : now - handles.begin() + (next ? 1 : -1);
    if (index < 0 || index >= std::ssize(handles))
        return QWidget::focusNextPrevChild(next);
    m_refusal.clear();
    focusHandle(handles[index]);
    return true;
}

} // namespace hillock
