#include "ui/text/markup.h"

#include <array>

namespace hillock {
namespace {

struct RoleName {
    Role role;
    QLatin1String name;
};
constexpr std::array<RoleName, 6> roleNames{{{Role::Input, QLatin1String("input")},
                                             {Role::Weight, QLatin1String("weight")},
                                             {Role::Output, QLatin1String("output")},
                                             {Role::Noise, QLatin1String("noise")},
                                             {Role::Quiet, QLatin1String("quiet")},
                                             {Role::Text, QLatin1String("text")}}};

class MarkupParser {
public:
    explicit MarkupParser(QStringView markup) : m_rest(markup) {}

    /// Reads to the end, or to the brace that closes the group it is in.
    void readGroup(Span style) {
        while (!m_rest.isEmpty() && !skip(u"}")) {
            if (skip(u"*"))
                style.bold = !style.bold;
            else if (skip(u"$"))
                style.math = !style.math;
            else if (style.math && skip(u"_"))
                readScript(style, -1);
            else if (style.math && skip(u"^"))
                readScript(style, 1);
            else if (skip(u"{"))
                readGroup(tagged(style));
            else
                readWord(style);
        }
    }

    std::vector<Span> spans;

private:
    bool skip(QStringView token) {
        const bool there = m_rest.startsWith(token);
        m_rest = m_rest.mid(there ? token.size() : 0);
        return there;
    }

    Span tagged(Span style) {
        if (skip(u"mark:"))
            style.marked = style.bold = true;
        for (const auto& [role, name] : roleNames)
            if (m_rest.startsWith(name) && skip(QString(name) + ':'))
                style.role = role;
        return style;
    }

    void readScript(Span style, int script) {
        style.script = script;
        if (skip(u"{"))
            readGroup(style);
        else if (!m_rest.isEmpty())
            take(style, 1);
    }

    void readWord(const Span& style) {
        const bool escaped = m_rest.size() > 1 && skip(u"\\");
        const auto continues = [&](QChar next) {
            return !next.isSpace() && !QStringView(u"*$_^{}\\").contains(next) &&
                   (!style.math || next.isLetter() == m_rest[0].isLetter());
        };
        qsizetype length = 1;
        while (!escaped && !m_rest[0].isSpace() && length < m_rest.size() && continues(m_rest[length]))
            ++length;
        take(style, length);
    }

    void take(Span span, qsizetype length) {
        span.text = m_rest.left(length).toString();
        span.italic = span.math && !span.bold && length == 1 && m_rest[0].isLetter() && m_rest[0] != u'Σ';
        spans.push_back(std::move(span));
        m_rest = m_rest.mid(length);
    }

    QStringView m_rest;
};

} // namespace

std::vector<Span> parseMarkup(const QString& markup) {
    MarkupParser parser(markup);
    parser.readGroup({});
    return std::move(parser.spans);
}

std::optional<Role> roleNamed(const QString& name) {
    const auto* found =
        std::ranges::find_if(roleNames, [&](const RoleName& each) { return each.name == name; });
    return found == roleNames.end() ? std::nullopt : std::optional(found->role);
}

QString literal(const QString& text) {
    QString markup;
    for (const QChar c : text) {
        if (QStringView(u"*$_^{}\\").contains(c))
            markup += '\\';
        markup += c;
    }
    return markup;
}

QString coloured(Role role, const QString& markup) {
    const auto* found = std::ranges::find(roleNames, role, &RoleName::role);
    return '{' + QString(found == roleNames.end() ? QLatin1String("quiet") : found->name) + ':' + markup +
           '}';
}

QString marked(Role role, const QString& markup) {
    return coloured(role, "{mark:" + markup + '}');
}

QString plainText(const QString& markup) {
    QString text;
    QString power;
    // Run together with its base, a power would read as another number.
    const auto endPower = [&] {
        if (!power.isEmpty())
            text += power == "°" ? power : power.size() == 1 ? '^' + power : "^(" + power + ')';
        power.clear();
    };
    for (const Span& span : parseMarkup(markup)) {
        if (span.script != 1)
            endPower();
        (span.script == 1 ? power : text) += span.text;
    }
    endPower();
    return text;
}

} // namespace hillock
