#pragma once

#include "core/lesson/progress.h"
#include "ui/plot/figure.h"

#include <QImage>

// A figure under its title, as a picture. Sizes are in pixels, of which a PDF has 96 to the inch.
namespace hillock {

using Describe = std::function<void(Figure&)>;

/// Paints from the painter's origin.
void paintTitledFigure(QPainter& painter, const Describe& describe, QSize size, Theme colours);

QImage figureImage(const Describe& describe, QSize size, Theme colours);
QByteArray figureSvg(const Describe& describe, QSize size, Theme colours);
QByteArray figurePdf(const Describe& describe, QSize size, Theme colours);

/// Throws WriteFailed, or what `progress` throws, and then leaves any older file whole.
/// The encoder cannot tell how far it has come, so the share is always −1.
void writePng(const QString& path, const QImage& image, const Progress& progress = ignoreProgress);

constexpr QSize smallestPicture{320, 240};
constexpr QSize usualExportSize{1600, 1200};
constexpr QSize largestPicture{8192, 8192};

} // namespace hillock
