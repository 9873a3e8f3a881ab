#include "ui/access/accessible_canvas.h"

#include "ui/canvas/cells.h"
#include "ui/canvas/tooltip.h"
#include "ui/text/markup.h"

#include <QPointer>

namespace hillock {
namespace {

/// Marks last for one frame, so it finds its own again each time that it is asked.
class AccessibleHandle : public QAccessibleInterface {
public:
    AccessibleHandle(Canvas* canvas, QString markId) : m_canvas(canvas), m_id(std::move(markId)) {}

    bool isValid() const override { return m_canvas != nullptr; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_canvas); }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text kind) const override {
        const Hit hit = find();
        const QString words = plainText(tooltipOf(hit));
        if (kind == QAccessible::Name)
            return hit && !hit.mark->name.isEmpty() ? plainText(hit.mark->name) : words.section('\n', 0, 0);
        // AT-SPI has no value in words, so it is the description too.
        if (kind == QAccessible::Value || kind == QAccessible::Description)
            return words.section('\n', words.contains('\n') ? 1 : 0).replace(".\n", ". ").replace('\n', ", ");
        return {};
    }

    QRect rect() const override {
        const Hit hit = find();
        if (!hit)
            return {};
        const QRectF inWidget(m_canvas->toWidget(hit.mark->bounds.topLeft()),
                              m_canvas->toWidget(hit.mark->bounds.bottomRight()));
        return inWidget.translated(m_canvas->mapToGlobal(QPointF())).toRect();
    }

    QAccessible::Role role() const override {
        const Hit hit = find();
        return hit && (hit.mark->handle->move || hit.mark->handle->paint) ? QAccessible::Slider
                                                                          : QAccessible::Button;
    }

    QAccessible::State state() const override {
        QAccessible::State now;
        now.focusable = 1;
        now.focused = m_canvas->hasFocus() && m_canvas->focused().mark == find().mark;
        now.invisible = !find();
        return now;
    }

private:
    Hit find() const {
        const Hit focused = m_canvas->focused(); // It knows which cell the cursor is on.
        const Hit hit =
            focused && focused.mark->id == m_id ? focused : atCell(markWithId(m_canvas->figure(), m_id), 0);
        return hit && hit.mark->handle ? hit : Hit();
    }

    QPointer<Canvas> m_canvas;
    QString m_id;
};

} // namespace

AccessibleCanvas::AccessibleCanvas(Canvas* canvas) : QAccessibleWidget(canvas, QAccessible::Chart) {
    QObject::connect(canvas, &Canvas::handleFocused, &m_listener, [this] { announce(true); });
    QObject::connect(
        canvas, &Canvas::gestureEnded, &m_listener, [this] { announce(false); }, Qt::QueuedConnection);
}

AccessibleCanvas::~AccessibleCanvas() {
    for (const QAccessible::Id id : std::as_const(m_handles))
        QAccessible::deleteAccessibleInterface(id);
}

QString AccessibleCanvas::text(QAccessible::Text kind) const {
    const Figure& figure = canvas().figure();
    if (kind == QAccessible::Name)
        return plainText(figure.title);
    if (kind != QAccessible::Description)
        return {};
    QStringList sentences;
    for (const Readout& readout : figure.readouts)
        sentences << plainText(readout.caption + ": " + readout.markup()).simplified();
    return sentences.join(". ");
}

int AccessibleCanvas::childCount() const {
    return static_cast<int>(handlesOf(canvas().figure()).size());
}

QAccessibleInterface* AccessibleCanvas::child(int index) const {
    const std::vector<Hit> handles = handlesOf(canvas().figure());
    return 0 <= index && index < std::ssize(handles) ? childWithId(handles[index].mark->id) : nullptr;
}

int AccessibleCanvas::indexOfChild(const QAccessibleInterface* handle) const {
    for (int index = 0; const Hit& hit : handlesOf(canvas().figure())) {
        if (childWithId(hit.mark->id) == handle)
            return index;
        ++index;
    }
    return -1;
}

QAccessibleInterface* AccessibleCanvas::focusChild() const {
    const Hit hit = canvas().focused();
    return hit && canvas().hasFocus() ? childWithId(hit.mark->id) : nullptr;
}

QAccessibleInterface* AccessibleCanvas::childWithId(const QString& markId) const {
    if (!m_handles.contains(markId))
        m_handles[markId] = QAccessible::registerAccessibleInterface(new AccessibleHandle(&canvas(), markId));
    return QAccessible::accessibleInterface(m_handles[markId]);
}

void AccessibleCanvas::announce(bool focusMoved) const {
    if (!focusMoved && isValid() && QAccessible::isActive()) {
        QAccessibleEvent event(&canvas(), QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    }
    if (QAccessibleInterface* handle = isValid() ? focusChild() : nullptr) {
        QAccessibleEvent event(handle, focusMoved ? QAccessible::Focus : QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace hillock
