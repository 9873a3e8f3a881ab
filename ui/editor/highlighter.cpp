#include "ui/editor/highlighter.h"

#include "core/deck/fence.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>

namespace hillock {

void DeckHighlighter::highlightBlock(const QString& line) {
    static const QRegularExpression heading(R"(^ {0,3}#{1,6}(\s.*|$))");
    static const QRegularExpression key(R"(^\s*\w+\s*=)");
    static const QRegularExpression wholeLine(".+");
    static const QRegularExpression tex(R"((?<!\\)(\$\$.+?\$\$|\$[^\s$][^$]*+(?<!\s)\$(?!\d)))");
    const auto mark = [&](const QRegularExpression& pattern, Role role, QFont::Weight weight) {
        QTextCharFormat format;
        format.setForeground(theme()[role]);
        format.setFontWeight(weight);
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      format);
    };

    // A line's state is the fence that is still open after it: its length, and its sign in the low byte.
    const int before = std::max(0, previousBlockState());
    Fence open;
    open.sign = static_cast<char>(before % 256);
    open.length = before / 256;
    const QByteArray bytes = line.toUtf8();
    const Fence fence(bytes);
    const bool opens = fence && !open;
    const bool closes = open && fence.closes(open);
    setCurrentBlockState(opens ? static_cast<int>(fence.length) * 256 + fence.sign : closes ? 0 : before);

    if (opens || closes)
        mark(wholeLine, Role::Output, QFont::Normal);
    else if (open)
        mark(key, Role::Quiet, QFont::Normal);
    else
        mark(heading, Role::Input, QFont::Bold);
    mark(tex, Role::Noise, QFont::Normal);
}

} // namespace hillock
