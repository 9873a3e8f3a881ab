#pragma once

#include "core/math/vectors.h"

#include <QList>
#include <QString>

namespace hillock {

/// A square picture as an input: the name of a built-in one, or a photo's own grey pixels. Never a path, so
/// that a saved scene holds all it needs. Copies share their pixels.
class Picture {
public:
    explicit Picture(QString builtIn = {}) : m_name(std::move(builtIn)) {}
    /// From a square of greys, 0 for black and 1 for white. They are kept to 16 bits, which holds the 256
    /// levels of an ordinary file exactly.
    explicit Picture(const Matrix& greys);

    /// The inverse of text(). Throws BadInput if the pixels are damaged.
    static Picture fromText(const QString& text);
    /// The name, or "grey16:SIDE:" and the compressed pixels in base64.
    QString text() const;

    bool isPhoto() const { return m_side > 0; }
    /// Empty for a photo.
    const QString& name() const { return m_name; }
    /// 0 for a built-in picture, which is drawn at whatever size is wanted.
    int side() const { return m_side; }
    /// A photo's pixels, with row 0 at the top.
    Matrix greys() const;

    bool operator==(const Picture&) const = default;

private:
    QString m_name;
    int m_side = 0;
    QList<quint16> m_levels; ///< Column by column.
};

} // namespace hillock
