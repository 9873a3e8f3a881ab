#pragma once

#include "core/lesson/field.h"

class QImage;

// Photos as pictures: upright, on white, in greys, cut to their centre square and averaged to at most
// 1024 × 1024. These are safe on any thread. They throw BadInput with the photo's name and the cause.
namespace hillock {

/// A JPEG, PNG, WebP or TIFF file, whatever its name ends in.
Picture readPhoto(const QString& path);
/// The bytes of such a file.
Picture decodePhoto(const QByteArray& bytes, const QString& name);
Picture pictureOf(const QImage& image, const QString& name);

/// As Field::read, where the text may also be a photo's path, with or without an @ in front.
Value readPicture(const Field& field, const QString& text);

} // namespace hillock
