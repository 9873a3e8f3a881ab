#pragma once

#include "ui/plot/figure.h"

#include <QImage>

namespace hillock {

/// The figure that `describe` makes, under its title, as a picture of that size.
QImage figureImage(const std::function<void(Figure&)>& describe, QSize size, Theme colours);

/// Throws WriteFailed, and then leaves any older file whole.
void writePng(const QString& path, const QImage& image);

constexpr QSize usualExportSize{1600, 1200};

} // namespace hillock
