#include "core/deck/prose.h"

#include "core/deck/mask_tex.h"

#include <QHash>
#include <QRegularExpression>
#include <md4c.h>

#include <utility>

namespace hillock {
namespace {

QString characterOf(const QString& entity) {
    static const QHash<QString, QString> named{{"&amp;", "&"},   {"&lt;", "<"},        {"&gt;", ">"},
                                               {"&quot;", "\""}, {"&nbsp;", "\u00a0"}, {"&ndash;", "–"},
                                               {"&mdash;", "—"}, {"&times;", "×"},     {"&deg;", "°"}};
    if (!entity.startsWith("&#"))
        return named.value(entity, entity);
    const bool hex = entity[2].toLower() == 'x';
    const char32_t code = entity.mid(hex ? 3 : 2).chopped(1).toUInt(nullptr, hex ? 16 : 10);
    return QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : entity;
}

/// Turns md4c's calls into blocks. md4c reads the masked text, and the characters come from the original.
class ProseReader {
public:
    explicit ProseReader(const QString& markdown)
        : m_source(markdown.toUtf8()), m_masked(maskTex(m_source)) {}

    Prose read() {
        const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML,
                               .enter_block = call<&ProseReader::enterBlock, MD_BLOCKTYPE>,
                               .leave_block = call<&ProseReader::leaveBlock, MD_BLOCKTYPE>,
                               .enter_span = call<&ProseReader::enterSpan, MD_SPANTYPE>,
                               .leave_span = call<&ProseReader::leaveSpan, MD_SPANTYPE>,
                               .text = [](MD_TEXTTYPE type, const char* text, MD_SIZE size, void* self) {
                                   static_cast<ProseReader*>(self)->addText(type, {text, size});
                                   return 0;
                               }};
        md_parse(m_masked.constData(), m_masked.size(), &parser, this);
        return std::move(m_prose);
    }

private:
    template <auto Member, class Type>
    static int call(Type type, void* detail, void* self) {
        (static_cast<ProseReader*>(self)->*Member)(type, detail);
        return 0;
    }

    void start(ProseBlock::Form form) {
        m_prose.blocks.push_back({.form = form,
                                  .depth = static_cast<int>(m_lists.size()) + m_quotations,
                                  .bullet = std::exchange(m_bullet, {}),
                                  .quotation = m_quotations > 0});
        m_runs = &m_prose.blocks.back().runs;
    }

    void enterBlock(MD_BLOCKTYPE type, const void* detail) {
        m_runs = nullptr;
        switch (type) {
        case MD_BLOCK_QUOTE:
            ++m_quotations;
            break;
        case MD_BLOCK_UL:
            m_lists.push_back(-1);
            break;
        case MD_BLOCK_OL:
            m_lists.push_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
            break;
        case MD_BLOCK_LI:
            m_bullet = m_lists.back() < 0 ? QString("•") : QString::number(m_lists.back()++) + '.';
            break;
        case MD_BLOCK_HR:
            start(ProseBlock::Form::Rule);
            break;
        case MD_BLOCK_H:
            start(ProseBlock::Form::Heading);
            break;
        case MD_BLOCK_CODE:
            start(ProseBlock::Form::Code);
            break;
        case MD_BLOCK_TABLE:
            start(ProseBlock::Form::Table);
            break;
        case MD_BLOCK_TR:
            m_prose.blocks.back().rows.emplace_back();
            break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            m_runs = &m_prose.blocks.back().rows.back().emplace_back();
            break;
        default: // A paragraph starts with its first text, since a tight list announces none.
            break;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type, const void*) {
        if (type == MD_BLOCK_QUOTE)
            --m_quotations;
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            m_lists.pop_back();
        if (type == MD_BLOCK_CODE && !m_runs->empty())
            m_runs->back().text.chop(1); // The last line break.
        m_runs = nullptr;
    }

    void enterSpan(MD_SPANTYPE type, const void*) {
        m_strong += type == MD_SPAN_STRONG;
        m_emphasis += type == MD_SPAN_EM;
        if (type == MD_SPAN_LATEXMATH || type == MD_SPAN_LATEXMATH_DISPLAY)
            runs().push_back(
                {.form = type == MD_SPAN_LATEXMATH ? ProseRun::Form::Tex : ProseRun::Form::DisplayTex});
    }

    void leaveSpan(MD_SPANTYPE type, const void* detail) {
        m_strong -= type == MD_SPAN_STRONG;
        m_emphasis -= type == MD_SPAN_EM;
        if (type != MD_SPAN_A)
            return;
        // Nothing follows a link, so a reader needs to see its address.
        const MD_ATTRIBUTE& link = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
        const QString address = original({link.text, link.size});
        if (runs().empty() || !runs().back().text.endsWith(address))
            append(ProseRun::Form::Words, " (" + address + ')');
    }

    void addText(MD_TEXTTYPE type, QByteArrayView masked) {
        static const QRegularExpression quoteSigns(R"(\n[ >]*)");
        QString text = original(masked);
        if (type == MD_TEXT_LATEXMATH && !runs().empty())
            runs().back().text += m_quotations > 0 ? text.replace(quoteSigns, "\n") : text;
        else if (type == MD_TEXT_CODE)
            append(ProseRun::Form::Code, text);
        else if (type == MD_TEXT_ENTITY)
            append(ProseRun::Form::Words, characterOf(text));
        else if (type != MD_TEXT_NULLCHAR)
            append(ProseRun::Form::Words, type == MD_TEXT_SOFTBR ? " " : text);
    }

    QString original(QByteArrayView text) const {
        const std::less before;
        const bool inSource = !before(text.data(), m_masked.cbegin()) && before(text.data(), m_masked.cend());
        return QString::fromUtf8(
            inSource ? QByteArrayView(m_source).sliced(text.data() - m_masked.cbegin(), text.size()) : text);
    }

    ProseRuns& runs() {
        if (m_runs == nullptr)
            start(ProseBlock::Form::Paragraph);
        return *m_runs;
    }

    void append(ProseRun::Form form, const QString& text) {
        const ProseRun run{text, form, m_strong > 0, m_emphasis > 0};
        ProseRuns& all = runs();
        if (!all.empty() && all.back().form == form && all.back().bold == run.bold &&
            all.back().italic == run.italic)
            all.back().text += text;
        else
            all.push_back(run);
    }

    QByteArray m_source;
    QByteArray m_masked;
    Prose m_prose;
    ProseRuns* m_runs = nullptr; ///< Where text goes.
    std::vector<qint64> m_lists; ///< The next number of each open list, or −1 for bullets.
    QString m_bullet;
    int m_quotations = 0;
    int m_strong = 0;
    int m_emphasis = 0;
};

QString wordsOf(const ProseRuns& runs) {
    QString words;
    for (const ProseRun& run : runs)
        words += run.text;
    return words;
}

} // namespace

QString Prose::plain() const {
    QStringList lines;
    for (const ProseBlock& block : blocks) {
        if (!block.runs.empty())
            lines << (block.bullet.isEmpty() ? QString() : block.bullet + ' ') + wordsOf(block.runs);
        for (const std::vector<ProseRuns>& row : block.rows) {
            QStringList cells;
            for (const ProseRuns& cell : row)
                cells << wordsOf(cell);
            lines << cells.join('\t');
        }
    }
    return lines.join('\n');
}

Prose readProse(const QString& markdown) {
    return ProseReader(markdown).read();
}

} // namespace hillock
