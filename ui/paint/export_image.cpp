#include "ui/paint/export_image.h"

#include "core/files/write_file.h"
#include "core/tr.h"
#include "ui/paint/paint_figure.h"

#include <QBuffer>

namespace hillock {

QImage figureImage(const std::function<void(Figure&)>& describe, QSize size, Theme colours) {
    constexpr double titleShare = 0.07;
    const int titleHeight = qRound(titleShare * std::min(size.height(), size.width()));
    const QSizeF below(size.width(), size.height() - titleHeight);
    const double scale = pageScale(below);
    Figure figure(below / scale, scale);
    describe(figure);
    figure.finish();

    QImage image(size, QImage::Format_RGB32);
    image.fill(colours[Role::Ground]);
    QPainter painter(&image);
    Brush brush(painter, scale, colours);
    const TextBlock title(figure.title, {.size = type::large, .bold = true, .fit = figure.area().width()});
    brush.onPage([&](QPainter& page) {
        title.paint(page, {figure.area().left(), titleHeight / scale - title.size().height() - 6}, colours,
                    Role::Text);
    });
    painter.translate(0, titleHeight);
    paintFigure(brush, figure);
    return image;
}

void writePng(const QString& path, const QImage& image) {
    QBuffer png;
    constexpr int lightCompression = 80; // Flat colours pack well at any setting, and the default is slow.
    if (!image.save(&png, "PNG", lightCompression))
        throw WriteFailed(path, Tr::tr("The picture could not be encoded."));
    writeFile(path, png.data());
}

} // namespace hillock
