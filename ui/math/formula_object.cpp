#include "ui/math/formula_object.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextDocument>

namespace hillock {
namespace {

struct InlineFormula {
    explicit InlineFormula(const QTextFormat& format)
        : content(format.property(QTextFormat::UserProperty).value<FormulaObject::Content>()),
          font(format.toCharFormat().font()) {}

    double em() const { return font.pixelSize() * texScale; }
    /// How far above the baseline Qt takes the middle of an object to be, when it makes room for it.
    double lift() const { return QFontMetricsF(font).xHeight() / 4; }
    /// Qt cannot be told an object's depth. It stands one on the baseline, or else centres it.
    bool isCentred() const {
        return content.set && content.set->box.bottom() * em() > QFontMetricsF(font).descent() + 1;
    }
    QSizeF size() const {
        if (!content.set)
            return {content.rough.size().width(), QFontMetricsF(font).ascent()};
        const QRectF& box = content.set->box;
        const double above = std::max(-box.top() * em(), QFontMetricsF(font).ascent());
        return {box.width() * em(),
                isCentred() ? 2 * std::max(above - lift(), box.bottom() * em() + lift()) : above};
    }

    FormulaObject::Content content;
    QFont font;
};

} // namespace

QTextCharFormat FormulaObject::formatOf(const Content& content, const QFont& font) {
    QTextCharFormat format;
    format.setFont(font);
    format.setObjectType(type);
    format.setProperty(QTextFormat::UserProperty, QVariant::fromValue(content));
    format.setVerticalAlignment(InlineFormula(format).isCentred() ? QTextCharFormat::AlignMiddle
                                                                  : QTextCharFormat::AlignNormal);
    return format;
}

QSizeF FormulaObject::intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) {
    const QSizeF size = InlineFormula(format).size();
    const double room = document->textWidth() - document->findBlock(position).blockFormat().leftMargin() - 1;
    return room > 0 && size.width() > room ? size * (room / size.width()) : size;
}

void FormulaObject::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                               const QTextFormat& format) {
    if (rect.width() <= 0)
        return;
    const InlineFormula formula(format);
    const Content& content = formula.content;
    const double shrink = std::min(1.0, rect.width() / formula.size().width());
    // A centred object's baseline is found from its line.
    const QTextBlock block = document->findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    painter->save();
    painter->translate(rect.left(), formula.isCentred()
                                        ? rect.center().y() - line.height() / 2 + line.ascent()
                                        : rect.bottom());
    painter->scale(shrink, shrink);
    if (content.set)
        content.set->paint(*painter, {}, formula.em(), content.colours, content.role);
    else
        content.rough.paint(*painter, {0, -content.rough.baseline()}, content.colours, content.role);
    painter->restore();
}

} // namespace hillock
