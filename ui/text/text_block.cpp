#include "ui/text/text_block.h"

#include "ui/text/markup.h"

#include <QCache>
#include <QPainter>
#include <QTextLayout>

namespace hillock {
namespace {

constexpr double lineSpacing = 1.36;
constexpr double baselineShare = 0.765;

struct Glyphs {
    QList<QGlyphRun> runs;
    double width = 0;
};

Glyphs shapeWord(const QString& text, const QFont& font) {
    QTextLayout layout(text, font);
    QTextOption option;
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(text.size());
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    return {text == " " ? QList<QGlyphRun>() : layout.glyphRuns(), line.naturalTextWidth()};
}

/// Keeps about that share of the characters, and ends them with an ellipsis.
void shorten(std::vector<Span>& spans, double share) {
    qsizetype total = 0;
    for (const Span& span : spans)
        total += span.text.size();
    auto excess = std::max<qsizetype>(2, total - static_cast<qsizetype>(share * total));
    while (spans.size() > 1 && spans.back().text.size() <= excess) {
        excess -= spans.back().text.size();
        spans.pop_back();
    }
    spans.back().text.chop(excess);
    spans.back().text += u'…';
}

} // namespace

TextBlock::TextBlock(const QString& markup, Format format) : m_markup(markup) {
    std::vector<Span> spans = parseMarkup(markup);
    layOut(spans, format);
    const int smallest = std::min(format.size, std::max(type::least, format.size * 2 / 3));
    while (format.fit > 0 && m_size.width() > format.fit) {
        const double share = format.fit / m_size.width();
        if (format.size > smallest)
            format.size = std::max(smallest, static_cast<int>(format.size * share));
        else if (spans.size() > 1 || spans[0].text.size() > 1)
            shorten(spans, share);
        else
            break;
        layOut(spans, format);
    }
}

TextBlock::Word TextBlock::shaped(const Span& span, const Format& format) {
    // The maths face is smaller than the text face at the same size.
    const int pixels = qRound(format.size * (span.math ? 1.15 : 1) * (span.script != 0 ? 0.7 : 1));
    const bool bold = span.bold || (format.bold && !span.math);
    const int style = pixels * 8 + (bold ? 4 : 0) + (span.math ? 2 : 0) + (span.italic ? 1 : 0);

    // Never destroyed: its fonts would outlive the application.
    static auto& remembered = *new QCache<std::pair<QString, int>, Glyphs>(4000);
    const std::pair key(span.text, style);
    if (!remembered.contains(key)) {
        const QFont font = span.math ? mathFont(pixels, bold, span.italic) : textFont(pixels, bold);
        remembered.insert(key, new Glyphs(shapeWord(span.text, font)));
    }
    const Glyphs& glyphs = *remembered.object(key);
    const double drop = span.script == 0 ? 0 : format.size * (span.script > 0 ? -0.4 : 0.22);
    return {glyphs.runs, {0, drop}, glyphs.width + (span.italic ? 0.04 * pixels : 0), span.role};
}

void TextBlock::layOut(const std::vector<Span>& spans, const Format& format) {
    m_words.clear();
    m_highlights.clear();
    m_size = {0, 0};
    m_baseline = baselineShare * lineSpacing * format.size;

    std::vector<Word> words;
    words.reserve(spans.size());
    for (const Span& span : spans)
        words.push_back(span.text == "\n" ? Word() : shaped(span, format));

    const auto emitLine = [&](size_t from, size_t to) {
        std::vector<bool> marks;
        for (size_t i = from; i < to; ++i)
            marks.push_back(spans[i].marked);
        addLine({words.begin() + from, words.begin() + to}, marks, format);
    };
    size_t start = 0;
    size_t lastSpace = 0;
    double width = 0;
    for (size_t i = 0; i < spans.size(); ++i) {
        width += words[i].width;
        if (spans[i].text == " " && !spans[i].math)
            lastSpace = i;
        const bool tooLong = format.wrap > 0 && width > format.wrap && lastSpace > start;
        if (tooLong || spans[i].text == "\n") {
            i = tooLong ? lastSpace : i;
            emitLine(start, i);
            start = i + 1;
            width = 0;
        }
    }
    emitLine(start, spans.size());

    // Lines were aligned about x = 0.
    const double shift = format.align * m_size.width();
    for (Word& word : m_words)
        word.at.rx() += shift;
    for (Highlight& highlight : m_highlights)
        highlight.rect.translate(shift, 0);
}

void TextBlock::addLine(std::vector<Word> words, const std::vector<bool>& marks, const Format& format) {
    const double height = format.size * lineSpacing;
    const double padding = 0.28 * format.size;
    const size_t firstHighlight = m_highlights.size();
    double x = 0;
    for (size_t i = 0; i < words.size(); ++i) {
        if (marks[i] && (i == 0 || !marks[i - 1])) {
            m_highlights.push_back({QRectF(x, m_size.height(), 0, height), words[i].role});
            x += padding;
        }
        words[i].at += QPointF(x, m_size.height() + baselineShare * height);
        x += words[i].width;
        if (marks[i] && (i + 1 == words.size() || !marks[i + 1])) {
            x += padding;
            m_highlights.back().rect.setRight(x);
        }
    }
    for (size_t i = firstHighlight; i < m_highlights.size(); ++i)
        m_highlights[i].rect.translate(-format.align * x, 0);
    for (Word& word : words) {
        word.at.rx() -= format.align * x;
        if (!word.glyphs.isEmpty())
            m_words.push_back(std::move(word));
    }
    m_size = {std::max(m_size.width(), x), m_size.height() + height};
}

void TextBlock::paint(QPainter& painter, QPointF topLeft, Theme colours, Role role, double ink) const {
    for (const Highlight& highlight : m_highlights) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.translucent(highlight.role.value_or(role), 0.11));
        painter.drawRoundedRect(highlight.rect.translated(topLeft), 6, 6);
    }
    for (const Word& word : m_words) {
        painter.setPen(colours.faint(word.role.value_or(role), ink));
        for (const QGlyphRun& run : word.glyphs)
            painter.drawGlyphRun(topLeft + word.at, run);
    }
}

} // namespace hillock
