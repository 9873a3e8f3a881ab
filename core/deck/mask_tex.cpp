#include "core/deck/mask_tex.h"

#include "core/deck/fence.h"

#include <algorithm>
#include <span>

namespace hillock {
namespace {

using Paragraph = std::span<char>;

size_t repeats(Paragraph text, size_t at) {
    return std::ranges::find_if(text.subspan(at), [&](char c) { return c != text[at]; }) -
           text.subspan(at).begin();
}

/// Just past the span of code that opens at `at`, or past its opening if nothing closes it.
size_t afterCode(Paragraph text, size_t at) {
    const size_t ticks = repeats(text, at);
    for (size_t i = at + ticks; i < text.size(); i += repeats(text, i))
        if (text[i] == '`' && repeats(text, i) == ticks)
            return i + ticks;
    return at + ticks;
}

/// Where the formula whose TeX starts at `from` is closed, or 0 if it is not.
size_t endOfTex(Paragraph text, size_t from, size_t dollars) {
    const auto at = [&](size_t i) {
        return QChar::fromLatin1(i < text.size() && text[i] > 0 ? text[i] : '?');
    };
    size_t end = from;
    while (end < text.size() && (text[end] != '$' || (dollars == 2 && at(end + 1) != '$')))
        end += text[end] == '\\' ? 2 : 1;
    if (end >= text.size() || end == from)
        return 0;
    const bool isPrice = at(from).isSpace() || at(end - 1).isSpace() || at(end + 1).isDigit();
    return dollars == 1 && isPrice ? 0 : end;
}

void maskParagraph(Paragraph text) {
    for (size_t i = 0; i < text.size();) {
        if (text[i] == '`') {
            i = afterCode(text, i);
        } else if (text[i] != '$') {
            i += text[i] == '\\' ? 2 : 1;
        } else {
            const size_t dollars = i + 1 < text.size() && text[i + 1] == '$' ? 2 : 1;
            if (const size_t end = endOfTex(text, i + dollars, dollars)) {
                std::fill(&text[i + dollars], &text[end], 'x');
                i = end + dollars;
            } else {
                text[i++] = '%';
            }
        }
    }
}

} // namespace

QByteArray maskTex(QByteArray markdown) {
    const Paragraph all(markdown.data(), markdown.size());
    Fence open;
    qsizetype start = 0;
    for (qsizetype at = 0; at < markdown.size();) {
        const QByteArrayView line = lineAt(markdown, at);
        const Fence fence(line);
        if (open || fence || line.trimmed().empty()) {
            maskParagraph(all.subspan(start, at - start));
            start = at + line.size();
        }
        if (!open)
            open = fence;
        else if (fence.closes(open))
            open = {};
        at += line.size();
    }
    maskParagraph(all.subspan(start));
    return markdown;
}

} // namespace hillock
