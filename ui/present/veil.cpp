#include "ui/present/veil.h"

#include "ui/text/markup.h"
#include "ui/text/text_block.h"
#include "ui/theme/text_scale.h"
#include "ui/theme/widget_style.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QWindow>

namespace hillock {

Veil::Veil(QWidget& window) : QWidget(&window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setCursor(Qt::BlankCursor); // It has the pointer only while it is blank.
    m_hintEnds.setSingleShot(true);
    connect(&m_hintEnds, &QTimer::timeout, this, [this] { hint({}); });
}

void Veil::toggleBlank() {
    m_blank = !m_blank;
    setAttribute(Qt::WA_TransparentForMouseEvents, !m_blank);
    hint({});
}

void Veil::toggleSpotlight() {
    m_spotlight = !m_spotlight;
    m_pointer = mapFromGlobal(QCursor::pos());
    if (!rect().contains(m_pointer))
        m_pointer = rect().center();
    // The native window sees every move, whichever widget the pointer is over.
    window()->windowHandle()->installEventFilter(this);
    hint({});
}

void Veil::hint(const QString& markup) {
    m_hint = markup;
    setAccessibleName(plainText(markup));
    if (!markup.isEmpty())
        m_hintEnds.start(std::chrono::seconds(6));
    update();
}

QRect Veil::spot() const {
    const QPoint reach(height() / 6, height() / 6);
    return {m_pointer - reach, m_pointer + reach};
}

bool Veil::eventFilter(QObject*, QEvent* event) {
    if (m_spotlight && event->type() == QEvent::MouseMove) {
        const QRect before = spot();
        m_pointer = static_cast<QMouseEvent*>(event)->position().toPoint();
        update((before | spot()).adjusted(-4, -4, 4, 4));
    }
    return false;
}

void Veil::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_blank) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    if (m_spotlight) {
        QPainterPath shade;
        shade.addRect(rect() | spot());
        shade.addEllipse(spot());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(shade, QColor(0, 0, 0, 165));
        painter.setPen(QPen(Theme{true}[Role::Axis], 3)); // Shade alone hardly shows on a dark ground.
        painter.drawEllipse(spot());
    }
    if (!m_hint.isEmpty())
        paintHint(painter);
}

void Veil::paintHint(QPainter& painter) const {
    const int em = scaledFor(this, type::body);
    const TextBlock text(m_hint, {.size = em, .fit = width() - 4.0 * em});
    QRectF box({}, text.size());
    box.moveCenter({width() / 2.0, height() - 7.0 * em});
    paintBox(painter, box + QMarginsF(1, 0.6, 1, 0.6) * em, theme()[Role::Text], Qt::transparent, 0,
             0.7 * em);
    text.paint(painter, box.topLeft(), theme(), Role::Ground);
}

void Veil::mousePressEvent(QMouseEvent*) {
    toggleBlank();
}

} // namespace hillock
