#pragma once

#include <QSizeF>

#include <algorithm>

namespace hillock {

/// Every view can lay itself out in this many page units.
constexpr QSizeF leastPage{700, 660};

/// The most pixels to a unit with which that page still fits.
inline double scaleToFit(QSizeF page, QSizeF pixels) {
    return std::min(pixels.width() / page.width(), pixels.height() / page.height());
}

} // namespace hillock
