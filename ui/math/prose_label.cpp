#include "ui/math/prose_label.h"

#include "ui/math/rough_tex.h"
#include "ui/math/typesetter.h"
#include "ui/text/markup.h"
#include "ui/theme/text_scale.h"

#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

namespace hillock {
namespace {

/// The words for a screen reader, with symbols in place of TeX's commands.
QString spoken(Prose prose) {
    for (ProseBlock& block : prose.blocks)
        for (ProseRun& run : block.runs)
            if (run.form == ProseRun::Form::Tex || run.form == ProseRun::Form::DisplayTex)
                run.text = plainText(roughMarkup(run.text));
    return prose.plain();
}

} // namespace

ProseLabel::ProseLabel(Prose prose, ProseStyle style) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setProse(std::move(prose), style);
    connect(&Typesetter::instance(), &Typesetter::progressed, this, [this] {
        if (m_document->refresh()) {
            updateGeometry();
            update();
        }
    });
}

void ProseLabel::setProse(Prose prose) {
    setProse(std::move(prose), m_style);
}

void ProseLabel::setProse(Prose prose, ProseStyle style) {
    m_prose = std::move(prose);
    m_style = style;
    rebuild();
    setText(spoken(m_prose));
}

void ProseLabel::rebuild() {
    ProseStyle style = m_style;
    style.size = scaledFor(this, style.size);
    m_document = std::make_unique<ProseDocument>(m_prose, style, theme());
    updateGeometry();
    update();
}

ProseDocument& ProseLabel::laidOutAt(int width) const {
    if (m_document->textWidth() != width)
        m_document->setTextWidth(width);
    return *m_document;
}

QSize ProseLabel::sizeHint() const {
    const int width = scaledFor(this, 16 * m_style.size);
    return {width, heightForWidth(width)};
}

QSize ProseLabel::minimumSizeHint() const {
    return {20, m_prose.empty() ? 0 : m_style.size};
}

int ProseLabel::heightForWidth(int width) const {
    return m_prose.empty() ? 0 : qCeil(laidOutAt(width).size().height());
}

void ProseLabel::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    laidOutAt(width()).drawContents(&painter, event->rect());
}

void ProseLabel::changeEvent(QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) && m_document)
        rebuild();
    QLabel::changeEvent(event);
}

} // namespace hillock
