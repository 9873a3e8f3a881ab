#include "ui/math/typeset.h"

#include "ui/text/markup.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace hillock {

void Typeset::paint(QPainter& painter, QPointF origin, double em, Theme colours, Role role) const {
    const auto render = [&](QPainter& onto, const QRectF& rect) {
        QByteArray inColour = svg;
        inColour.replace("\"@own\"", '"' + colours[role].name().toLatin1() + '"');
        for (const char* name : {"input", "weight", "output", "noise", "quiet"})
            inColour.replace("\"@" + QByteArray(name) + '"',
                             '"' + colours[*roleNamed(name)].name().toLatin1() + '"');
        QSvgRenderer(inColour).render(&onto, rect);
    };
    const QRectF ink(inkBox().topLeft() * em, inkBox().size() * em);
    const QTransform toPixels = painter.deviceTransform();
    const double scale = toPixels.m11();
    const QRectF exact(ink.topLeft() * scale, ink.size() * scale);
    constexpr double mostPixels = 1e6;
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toPixels.isRotating() ||
        exact.width() * exact.height() > mostPixels) {
        render(painter, ink.translated(origin));
        return;
    }

    // Outlines are slow to fill, so a screen gets a picture made for exactly this scale.
    const QRect pixels = exact.toAlignedRect();
    const QString key =
        "tex " + QString::number(qHashMulti(0, svg, em * scale, colours.dark, std::to_underlying(role)));
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels.size());
        picture.fill(Qt::transparent);
        QPainter onto(&picture);
        render(onto, exact.translated(-pixels.topLeft()));
        onto.end();
        QPixmapCache::insert(key, picture);
    }
    const QRectF target = pixels.translated(toPixels.map(origin).toPoint());
    painter.drawPixmap(toPixels.inverted().mapRect(target), picture, picture.rect());
}

} // namespace hillock
