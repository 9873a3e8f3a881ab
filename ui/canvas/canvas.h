#pragma once

#include "ui/canvas/stroke.h"

#include <QTimer>
#include <QWidget>

namespace hillock {

/// Shows a figure, and turns the mouse and the keyboard into the edits that its handles propose.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(const Lesson& lesson, std::function<void(Figure&)> describe);

    /// Has the figure described again before it is next needed.
    void redraw();
    /// Shows why the last edit was refused, beside its handle.
    void explain(const QString& refusal);

    /// Makes the type as large as the least page allows, for a projector.
    void magnify();

    const Figure& figure();
    /// The handle that the keyboard acts on, if any.
    Hit focused();
    /// Markup; empty when no tooltip shows.
    QString tooltip();
    QPointF toWidget(QPointF page) const { return page * scale(); }

signals:
    void edited(const hillock::Edit& edit);
    void gestureEnded();
    /// The keyboard has moved on to another handle, or another cell of it.
    void handleFocused();
    /// A paintable mark was asked for its menu, to be shown at that point of the screen.
    void menuRequested(const QString& key, QPoint at);
    void titleChanged(const QString& markup);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// A drag keeps the handle and the units that it began with, whatever the view draws meanwhile.
    struct Drag {
        Handle handle;
        Panel units;
        Spot spot;
        QPointF pressedAt;
        QPointF grippedAt;
        bool moved = false;
        std::optional<Stroke> stroke;
    };

    double scale() const;
    QPointF toPage(QPointF widget) const { return widget / scale(); }
    Hit pointed();
    Hit pointedHandle();
    void attend(const QString& markId, Spot spot);
    void followPointer();
    void focusHandle(const Hit& hit);
    void propose(const Edit& edit);
    void endDrag();

    const Lesson& m_lesson;
    std::function<void(Figure&)> m_describe;
    std::optional<Figure> m_figure;
    Attention m_attention;
    std::optional<QPointF> m_pointer; ///< On the page. Unset while the keyboard leads.
    std::optional<Drag> m_drag;
    QString m_focusId;
    int m_focusCell = 0;
    QString m_activeId; ///< The handle that is lit.
    bool m_keyboardLeads = false;
    bool m_magnified = false;
    QString m_refusal;
    QString m_title;
    QTimer m_atRest;
};

} // namespace hillock
