#pragma once

#include "ui/theme/theme.h"

#include <QGlyphRun>
#include <QRectF>

#include <optional>
#include <vector>

class QPainter;

namespace hillock {

struct Span;

/// Markup laid out in lines, ready to be measured and painted. Words are shaped once and remembered,
/// so a frame pays only for the numbers that changed.
class TextBlock {
public:
    struct Format {
        int size = type::body;
        bool bold = false;
        double wrap = 0;  ///< Lines break at this width; 0 for never.
        double fit = 0;   ///< The type shrinks, and then the text is cut short, to stay this narrow.
        double align = 0; ///< 0 left, 0.5 centred, 1 right.
    };

    TextBlock() = default;
    TextBlock(const QString& markup, Format format);

    QSizeF size() const { return m_size; }
    /// Of the first line, from the top.
    double baseline() const { return m_baseline; }
    const QString& markup() const { return m_markup; }
    void paint(QPainter& painter, QPointF topLeft, Theme colours, Role role, double ink = 1) const;

private:
    struct Word {
        QList<QGlyphRun> glyphs;
        QPointF at; ///< The left end of its baseline.
        double width = 0;
        std::optional<Role> role;
    };
    struct Highlight {
        QRectF rect;
        std::optional<Role> role;
    };

    static Word shaped(const Span& span, const Format& format);
    void layOut(const std::vector<Span>& spans, const Format& format);
    void addLine(std::vector<Word> words, const std::vector<bool>& marks, const Format& format);

    QString m_markup;
    std::vector<Word> m_words;
    std::vector<Highlight> m_highlights;
    QSizeF m_size{0, 0};
    double m_baseline = 0;
};

} // namespace hillock
