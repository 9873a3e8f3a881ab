#pragma once

#include "ui/plot/figure.h"

namespace hillock {

/// The room that a tile's two lines of caption need above it.
constexpr double tileCaptionHeight = 44;

struct TileCaption {
    QString title; ///< Markup. Also the name in the tooltip.
    QString note;  ///< Markup.
};

/// A framed square of greys from 0 (black) to 1 (white), under a caption.
Mark& pictureTile(Figure& figure, const QRectF& square, const TileCaption& caption, const Value& greys);
/// As above, for a matrix that has signs: positive entries in `role` and negative ones in grey, at full
/// strength from `reach` on.
Mark& signedTile(Figure& figure, const QRectF& square, const TileCaption& caption, const Value& matrix,
                 Role role, double reach, Role negative = Role::Quiet);

} // namespace hillock
