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
    /// Qt cannot be told an object's depth, so the formula is padded to be as deep below its middle as high.
    QSizeF size() const {
        if (!content.set)
            return {content.rough.size().width(), static_cast<double>(font.pixelSize())};
        const QRectF& box = content.set->box;
        return {box.width() * em(), 2 * std::max(-box.top() * em() - lift(), box.bottom() * em() + lift())};
    }

    FormulaObject::Content content;
    QFont font;
};

} // namespace

QTextCharFormat FormulaObject::formatOf(const Content& content, const QFont& font) {
    QTextCharFormat format;
    format.setFont(font);
    format.setObjectType(type);
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    format.setProperty(QTextFormat::UserProperty, QVariant::fromValue(content));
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
    // Qt centres the object in its line, so the baseline is found from the line.
    const QTextBlock block = document->findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    painter->save();
    painter->translate(rect.left(), rect.center().y() - line.height() / 2 + line.ascent());
    painter->scale(shrink, shrink);
    if (content.set)
        content.set->paint(*painter, {}, formula.em(), content.colours, content.role);
    else
        content.rough.paint(*painter, {0, -content.rough.baseline()}, content.colours, content.role);
    painter->restore();
}

} // namespace hillock
