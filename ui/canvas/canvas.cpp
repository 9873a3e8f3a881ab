#include "ui/canvas/canvas.h"

#include "ui/canvas/cells.h"
#include "ui/canvas/glow.h"
#include "ui/canvas/highlight.h"
#include "ui/canvas/keys.h"
#include "ui/canvas/tooltip.h"
#include "ui/math/live_formula.h"
#include "ui/math/typesetter.h"
#include "ui/paint/paint_figure.h"
#include "ui/plot/geometry.h"
#include "ui/plot/least_page.h"
#include "ui/text/markup.h"
#include "ui/theme/text_scale.h"

#include <QApplication>
#include <QMouseEvent>

namespace hillock {

Canvas::Canvas(const Lesson& lesson, std::function<void(Figure&)> describe)
    : m_lesson(lesson), m_describe(std::move(describe)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(320, 300);
    followFont(*this, [this] { redraw(); });
    connect(&Typesetter::instance(), &Typesetter::progressed, this, &Canvas::redraw);
    // One last frame closes the gaps that changing numbers have left in the formulas.
    m_atRest.setSingleShot(true);
    m_atRest.setInterval(LiveFormula::restTime * 3 / 2);
    connect(&m_atRest, &QTimer::timeout, this, [this] {
        redraw();
        m_atRest.stop();
    });
}

void Canvas::redraw() {
    m_figure.reset();
    m_atRest.start();
    update();
}

void Canvas::explain(const QString& refusal) {
    m_refusal = refusal;
    update();
}

void Canvas::magnify() {
    m_magnified = true;
    redraw();
}

double Canvas::scale() const {
    const double most = scaleToFit(leastPage, size());
    return m_magnified ? most : std::min(most, pageScale(size()) * textScale(this));
}

const Figure& Canvas::figure() {
    if (!m_figure) {
        m_describe(m_figure.emplace(QSizeF(size()) / scale(), scale() * devicePixelRatio(), m_attention));
        m_figure->finish();
        if (m_figure->title != m_title) {
            m_title = m_figure->title;
            emit titleChanged(m_title);
        }
    }
    return *m_figure;
}

Hit Canvas::focused() {
    const Hit hit = markWithId(figure(), m_focusId);
    return hit && hasCellCursor(*hit.mark) ? atCell(hit, m_focusCell) : hit;
}

Hit Canvas::pointed() {
    if (m_keyboardLeads)
        return focused();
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
    paintGlow(brush, shown);

    QRectF beside = m_pointer ? QRectF(*m_pointer - QPointF(8, 8), QSizeF(22, 26)) : QRectF();
    if (const Hit hit = m_keyboardLeads ? focused() : Hit())
        beside = paintFocusRing(brush, hit);
    if (const Hit hit = pointedHandle(); hit && hit.mark->handle->paint && hit.mark->id == m_activeId)
        paintBrushTip(brush, hit, clampedTo(hit.panel->box, m_pointer.value_or(QPointF())));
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
    setCursor(!grip                      ? Qt::ArrowCursor
              : grip.mark->handle->paint ? Qt::CrossCursor
              : grip.mark->handle->move  ? Qt::OpenHandCursor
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
    m_drag.emplace(Drag{handle,
                        {panel.id, panel.box, panel.x, panel.y},
                        hit.spot,
                        *m_pointer,
                        handle.staysInPanel ? clampedTo(panel.box, gripped) : gripped});
    if (handle.paint)
        m_drag->stroke.emplace(m_lesson, hit, event->modifiers().testFlag(Qt::ShiftModifier));
    m_activeId = m_focusId = hit.mark->id;
    m_focusCell = hit.spot.index;
    m_attention.heldAxes = figure().axes();
    if (handle.move)
        setCursor(Qt::ClosedHandCursor);
    update();
    if (m_drag->stroke && !handle.click)
        propose(m_drag->stroke->along({*m_pointer, *m_pointer}));
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    m_keyboardLeads = false;
    m_refusal.clear();
    const QPointF before = m_pointer.value_or(QPointF());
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
    if ((!handle.move && !handle.paint) || (!m_drag->moved && handle.click && travel.manhattanLength() < 5))
        return;
    const bool starts = !std::exchange(m_drag->moved, true);
    if (m_drag->stroke) {
        update();
        propose(m_drag->stroke->along({starts ? m_drag->pressedAt : before, *m_pointer}));
        return;
    }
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

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const auto paints = [](const Mark& mark) { return mark.handle && mark.handle->paint; };
    const Hit hit = byMouse ? markAt(figure(), toPage(event->pos()), paints) : focused();
    event->setAccepted(hit && paints(*hit.mark));
    if (event->isAccepted())
        emit menuRequested(hit.mark->paintedKey(),
                           byMouse ? event->globalPos()
                                   : mapToGlobal(toWidget(hit.mark->bounds.center()).toPoint()));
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
    const bool movesOn = hit.mark->id != m_activeId || hit.spot.index != m_focusCell;
    m_activeId = m_focusId = hit.mark->id;
    m_focusCell = hit.spot.index;
    attend(m_focusId, focused().spot);
    update();
    if (movesOn)
        emit handleFocused();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const Hit hit = focused();
    if (!hit || !hit.mark->handle || m_drag) {
        event->ignore();
        return;
    }
    if (const auto cell = cellAfterKey(hit, *event)) {
        m_refusal.clear();
        focusHandle(atCell(hit, *cell));
    } else if (const auto edit = editByKey(m_lesson, hit, *event)) {
        focusHandle(hit);
        propose(*edit);
    } else {
        event->ignore();
    }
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
