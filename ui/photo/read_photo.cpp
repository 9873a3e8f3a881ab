#include "ui/photo/read_photo.h"

#include "core/bad_input.h"
#include "core/pictures/pictures.h"
#include "core/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

namespace hillock {
namespace {

[[noreturn]] void refusePhoto(const QString& name, const QString& cause) {
    throw BadInput(Tr::tr("Cannot open “%1”: %2").arg(name, cause));
}

void checkPhotoSize(QSize size, const QString& name) {
    if (size.isEmpty())
        refusePhoto(name, Tr::tr("it is damaged or cut short."));
    if (1e-6 * size.width() * size.height() > limits::megapixels)
        refusePhoto(name, Tr::tr("%1 × %2 pixels pass the limit of %3 megapixels.")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(limits::megapixels));
}

/// Qt fills the missing part of a JPEG with grey and calls that success, so look for the end marker.
/// The segments in front of the pixels are skipped, as they may hold a thumbnail with an end of its own.
bool jpegIsWhole(const QByteArray& bytes) {
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda')
        at += bytes[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.data() + at + 2);
    return bytes.indexOf("\xff\xd9", at) >= 0;
}

/// Luma (ITU-R BT.601), with white behind whatever is transparent.
Vector greysOf(const QImage& line) {
    const QImage deep = line.convertToFormat(QImage::Format_RGBA64);
    const auto* pixels = reinterpret_cast<const QRgba64*>(deep.constBits());
    Vector greys(deep.width());
    for (int x = 0; x < greys.size(); ++x) {
        const QRgba64 pixel = pixels[x];
        const double luma = (0.299 * pixel.red() + 0.587 * pixel.green() + 0.114 * pixel.blue()) / 65535;
        greys[x] = 1 - (1 - luma) * (pixel.alpha() / 65535.0);
    }
    return greys;
}

} // namespace

Picture readPhoto(const QString& path) {
    const QFileInfo about(path);
    if (!about.isFile())
        refusePhoto(path, Tr::tr("there is no such file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refusePhoto(about.fileName(), file.errorString());
    // Mapping reads only what is looked at, so a film that is opened by mistake is refused at once.
    const auto* mapped = reinterpret_cast<const char*>(file.map(0, file.size()));
    return decodePhoto(mapped != nullptr ? QByteArray::fromRawData(mapped, file.size()) : file.readAll(),
                       about.fileName());
}

Picture decodePhoto(const QByteArray& bytes, const QString& name) {
    // Qt's own limit refuses a phone's photo. Ours is on pixels, which take up to 16 bytes each.
    [[maybe_unused]] static const bool raised = [] {
        QImageReader::setAllocationLimit(16 * limits::megapixels);
        return true;
    }();
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"jpeg", "png", "webp", "tiff"}.contains(format))
        refusePhoto(name, Tr::tr("it is not a JPEG, PNG, WebP or TIFF picture."));
    checkPhotoSize(reader.size(), name);
    return pictureOf(format != "jpeg" || jpegIsWhole(bytes) ? reader.read() : QImage(), name);
}

Picture pictureOf(const QImage& image, const QString& name) {
    checkPhotoSize(image.size(), name);
    const int side = std::min(image.width(), image.height());
    const QPoint corner((image.width() - side) / 2, (image.height() - side) / 2);
    // An image is stored by rows and a matrix by columns.
    const Matrix transposed = areaAveraged(side, std::min(side, limits::pictureSide), [&](int row) {
        return greysOf(image.copy(corner.x(), corner.y() + row, side, 1));
    });
    return Picture(transposed.transpose());
}

Value readPicture(const Field& field, const QString& text) {
    // Neither a built-in name nor written pixels have a point in them.
    const bool isPath = text.startsWith('@') || text.contains('.') || QFileInfo(text).isFile();
    if (!isPath || field.choiceIndex(text) >= 0)
        return field.read(text);
    try {
        return readPhoto(text.startsWith('@') ? text.mid(1) : text);
    } catch (const BadInput& bad) {
        throw BadInput(field.key, bad.message());
    }
}

} // namespace hillock
