#pragma once

#include <QByteArrayView>

namespace hillock {

/// The row of ``` or ~~~ that a line of Markdown may start with.
struct Fence {
    char sign = 0;
    qsizetype length = 0; ///< 0 if the line is no fence.
    QByteArrayView name;  ///< What follows, such as "scene".

    Fence() = default;
    explicit Fence(QByteArrayView line) {
        line = line.trimmed();
        if (!line.startsWith("```") && !line.startsWith("~~~"))
            return;
        sign = line[0];
        while (length < line.size() && line[length] == sign)
            ++length;
        name = line.sliced(length).trimmed();
        if (name.contains('`')) // It is a span of code in a paragraph.
            length = 0;
    }

    explicit operator bool() const { return length > 0; }
    bool closes(const Fence& opening) const {
        return sign == opening.sign && length >= opening.length && name.empty();
    }
};

/// The line that starts at `from`, with its line break.
inline QByteArrayView lineAt(QByteArrayView text, qsizetype from) {
    const qsizetype end = text.indexOf('\n', from);
    return text.sliced(from, (end < 0 ? text.size() : end + 1) - from);
}

} // namespace hillock
