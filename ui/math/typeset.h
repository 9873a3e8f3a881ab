#pragma once

#include "ui/theme/theme.h"

#include <QHash>
#include <QRectF>

#include <optional>

class QPainter;

namespace hillock {

/// A formula as MathJax set it. Lengths are in ems from the left end of its baseline, with y downwards.
struct Typeset {
    struct Part {
        QRectF box;
        std::optional<Role> role;
    };

    QString error; ///< If the TeX was refused; the rest is then empty.
    QRectF box;
    QByteArray svg;             ///< Its colours are names, such as "@input".
    QHash<QString, Part> parts; ///< Those given \class{slot-N} or \class{term-N}.

    /// `role` colours whatever has no role of its own. Vector output gets true outlines.
    void paint(QPainter& painter, QPointF origin, double em, Theme colours, Role role) const;
    /// The room that the SVG covers, since ink can overhang the box.
    QRectF inkBox() const { return box.adjusted(-0.25, -0.25, 0.25, 0.25); }
};

/// How large an em of TeX is beside text of size 1, so that their small letters look alike.
constexpr double texScale = 1.12;

} // namespace hillock
