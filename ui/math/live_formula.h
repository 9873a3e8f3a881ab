#pragma once

#include "ui/math/typeset.h"
#include "ui/text/text_block.h"

#include <chrono>
#include <memory>

namespace hillock {

/// Lines of TeX with live numbers in them (see ui/math/tex.h), laid out to fit a room.
/// It is cheap to make in every frame, since the TeX around the numbers is set only once.
class LiveFormula {
public:
    /// Numbers that have not changed for this long are set tight the next time.
    static constexpr std::chrono::milliseconds restTime{800};

    struct Term {
        QStringList markIds;
        QRectF box; ///< From the formula's top left.
        Role role = Role::Text;
    };

    /// Unless it is to `wait`, it stands in rough markup for TeX that is not set yet.
    LiveFormula(const QStringList& lines, QSizeF room, bool wait);

    QSizeF size() const { return m_size; }
    bool isTypeset() const { return !m_lines.empty(); }
    /// The line that was refused, and why. It is shown in place of the formula.
    const QString& error() const { return m_error; }
    const std::vector<Term>& terms() const { return m_terms; }
    void paint(QPainter& painter, QPointF topLeft, Theme colours) const;

private:
    struct Line {
        std::shared_ptr<const Typeset> set;
        QPointF origin;
    };
    struct Text {
        TextBlock block;
        QPointF topLeft;
        Role role = Role::Text;
        double squeeze = 1; ///< Below 1 only while a wider slot is being set.
    };
    struct Source;

    void showInstead(const TextBlock& text);
    void place(const Source& source, QPointF origin);

    double m_em = 0;
    QSizeF m_size;
    QString m_error;
    std::vector<Line> m_lines;
    std::vector<Text> m_texts;
    std::vector<Term> m_terms;
};

} // namespace hillock
