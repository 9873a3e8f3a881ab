#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QResource>
#include <QSvgRenderer>

namespace hillock {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(const QString& name)
        : m_svg(QResource(":/icons/" + name + ".svg").uncompressedData()) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const QColor ink = mode == QIcon::Disabled   ? theme().faint(Role::Axis, 0.6)
                           : mode == QIcon::Selected ? theme()[Role::Ground]
                                                     : theme()[Role::Text];
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", ink.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray m_svg;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIconEngine(name));
}

} // namespace hillock
