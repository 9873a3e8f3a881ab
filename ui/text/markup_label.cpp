#include "ui/text/markup_label.h"

#include "ui/text/markup.h"
#include "ui/theme/text_scale.h"

#include <QPainter>
#include <QtMath>

namespace hillock {

MarkupLabel::MarkupLabel(const QString& markup, Role role, TextBlock::Format format)
    : m_role(role), m_format(format) {
    setTextFormat(Qt::PlainText);
    setWordWrap(format.fit == 0);
    setMarkup(markup);
}

void MarkupLabel::setMarkup(const QString& markup) {
    if (markup == m_markup)
        return;
    m_markup = markup;
    setText(plainText(markup)); // For screen readers.
    update();
}

TextBlock MarkupLabel::blockAt(int width) const {
    TextBlock::Format format = m_format;
    format.size = scaledFor(this, format.size);
    (wordWrap() ? format.wrap : format.fit) = width;
    return {m_markup, format};
}

QSize MarkupLabel::sizeHint() const {
    const QSizeF natural = blockAt(0).size();
    return {qCeil(natural.width()), qCeil(natural.height())};
}

QSize MarkupLabel::minimumSizeHint() const {
    return {std::min(sizeHint().width(), 20), sizeHint().height()};
}

int MarkupLabel::heightForWidth(int width) const {
    return qCeil(blockAt(width).size().height());
}

void MarkupLabel::paintEvent(QPaintEvent*) {
    const TextBlock block = blockAt(width());
    QPainter painter(this);
    block.paint(painter, {0, std::round((height() - block.size().height()) / 2)}, theme(), m_role);
}

} // namespace hillock
