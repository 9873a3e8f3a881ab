#include "ui/export/figure_picture.h"

#include "core/files/write_file.h"
#include "core/tr.h"
#include "ui/paint/paint_figure.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace hillock {
namespace {

constexpr int pixelsPerInch = 96;

void paintOn(QPaintDevice& device, const Describe& describe, QSize size, Theme colours) {
    QPainter painter(&device);
    paintTitledFigure(painter, describe, size, colours);
}

/// Reports whenever it is written to. An exception must not cross the encoder, which is C, so it is kept.
class WatchedBuffer : public QBuffer {
public:
    explicit WatchedBuffer(Progress progress) : m_progress(std::move(progress)) {}

    std::exception_ptr interruption;

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        try {
            m_progress(-1);
        } catch (...) {
            interruption = std::current_exception();
            return -1;
        }
        return QBuffer::writeData(bytes, count);
    }

private:
    Progress m_progress;
};

} // namespace

void paintTitledFigure(QPainter& painter, const Describe& describe, QSize size, Theme colours) {
    constexpr double titleShare = 0.07;
    const int titleHeight = qRound(titleShare * std::min(size.height(), size.width()));
    const QSizeF below(size.width(), size.height() - titleHeight);
    const double scale = pageScale(below);
    Figure figure(below / scale, scale);
    figure.waitsForTex = true;
    describe(figure);
    figure.finish();

    painter.save();
    painter.fillRect(0, 0, size.width(), titleHeight, colours[Role::Ground]);
    Brush brush(painter, scale, colours);
    const TextBlock title(figure.title, {.size = type::large, .bold = true, .fit = figure.area().width()});
    brush.onPage([&](QPainter& page) {
        title.paint(page, {figure.area().left(), titleHeight / scale - title.size().height() - 6}, colours,
                    Role::Text);
    });
    painter.translate(0, titleHeight);
    paintFigure(brush, figure);
    painter.restore();
}

QImage figureImage(const Describe& describe, QSize size, Theme colours) {
    QImage image(size, QImage::Format_RGB32);
    paintOn(image, describe, size, colours);
    return image;
}

// These two paint into memory, since a painter does not report a failed write.

QByteArray figureSvg(const Describe& describe, QSize size, Theme colours) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle("Hillock"); // It would not escape the figure's own title.
    svg.setDescription(" ");
    svg.setResolution(pixelsPerInch);
    svg.setSize(size);
    svg.setViewBox(QRect({0, 0}, size));
    paintOn(svg, describe, size, colours);
    return buffer.data();
}

QByteArray figurePdf(const Describe& describe, QSize size, Theme colours) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Hillock");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, describe, size, colours);
    return buffer.data();
}

void writePng(const QString& path, const QImage& image, const Progress& progress) {
    WatchedBuffer png(progress);
    constexpr int lightCompression = 80; // Flat colours pack well at any setting, and the default is slow.
    const bool encoded = image.save(&png, "PNG", lightCompression);
    if (png.interruption)
        std::rethrow_exception(png.interruption);
    if (!encoded)
        throw WriteFailed(path, Tr::tr("The picture could not be encoded."));
    writeFile(path, png.data());
}

} // namespace hillock
