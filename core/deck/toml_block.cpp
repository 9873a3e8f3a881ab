#include "core/deck/toml_block.h"

#include "core/lesson/report.h"
#include "core/text/format.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace hillock {
namespace {

QString stringOf(const toml::node& node) {
    return QString::fromStdString(node.as_string()->get());
}

/// toml++ nests a table for each dot in a key, without limit, and would run out of stack.
bool hasEndlessKey(QByteArrayView toml) {
    constexpr int mostDots = 2000;
    static const QRegularExpression dotOutsideNumber(R"(\.(?![\w+-]++\s*+[^.]))");
    if (toml.size() < mostDots)
        return false;
    auto dots = dotOutsideNumber.globalMatch(QString::fromLatin1(toml));
    for (int count = 0; count < mostDots && dots.hasNext(); ++count)
        dots.next();
    return dots.hasNext();
}

QJsonValue jsonOf(const toml::node& node) {
    if (node.is_string())
        return stringOf(node);
    if (node.is_boolean())
        return node.as_boolean()->get();
    if (node.is_integer())
        return static_cast<double>(node.as_integer()->get());
    if (node.is_floating_point() && std::isfinite(node.as_floating_point()->get()))
        return node.as_floating_point()->get();
    if (!node.is_array())
        throw BadInput(Tr::tr("This is no finite number, text or list."));
    if (node.as_array()->size() > limits::entries * limits::entries)
        throw BadInput(Tr::tr("Too many entries: %1.").arg(node.as_array()->size()));
    QJsonArray entries;
    for (const toml::node& entry : *node.as_array())
        entries << jsonOf(entry);
    return entries;
}

/// The value as it would be typed, so that a file is read and checked like any other source.
QString typedFor(const Field& field, const toml::node& node) {
    if (node.is_string() && field.kind != Kind::Text)
        return stringOf(node);
    try {
        return compactJson(jsonOf(node));
    } catch (const BadInput& bad) {
        throw BadInput(field.key, Tr::tr("%1 Use %2.").arg(bad.message(), field.allowed()));
    }
}

} // namespace

TomlBlock::TomlBlock(const Fenced& block) : m_line(block.line) {
    if (hasEndlessKey(block.toml))
        throw BadLine(m_line, Tr::tr("This block has too many dots outside its numbers."));
    try {
        m_table = toml::parse(std::string_view(block.toml.data(), block.toml.size()));
    } catch (const toml::parse_error& error) {
        QString cause = QString::fromUtf8(error.what()) + '.';
        if (cause.contains("escape sequence"))
            cause += Tr::tr(" Put text that holds TeX in 'single quotes'.");
        throw BadLine(m_line + static_cast<int>(error.source().begin.line), cause);
    }
}

int TomlBlock::lineOf(const toml::node* node) const {
    return m_line + (node == nullptr ? 0 : static_cast<int>(node->source().begin.line));
}

void TomlBlock::refuse(const char* key, const QString& cause) const {
    throw BadLine(lineOf(m_table.get(key)), BadInput(key, cause).message());
}

void TomlBlock::allowOnly(const QStringList& keys) const {
    for (const auto& [key, node] : m_table)
        if (const QString name = QString::fromUtf8(key.data(), key.length()); !keys.contains(name))
            throw BadLine(
                lineOf(&node),
                Tr::tr("There is no key %1 here. Use one of %2.").arg(quoted(name), keys.join(", ")));
}

const toml::node& TomlBlock::required(const char* key) const {
    if (!has(key))
        refuse(key, Tr::tr("This block needs it, and it is missing."));
    return *m_table.get(key);
}

QString TomlBlock::text(const char* key) const {
    if (!required(key).is_string())
        refuse(key, Tr::tr("Use text in quotes."));
    return stringOf(required(key));
}

QStringList TomlBlock::texts(const char* key) const {
    const toml::array* list = required(key).as_array();
    if (list == nullptr || !list->is_homogeneous(toml::node_type::string))
        refuse(key, Tr::tr(R"(Use a list of texts, such as ["It doubles", "It stays"].)"));
    QStringList all;
    for (const toml::node& entry : *list)
        all << stringOf(entry);
    return all;
}

qint64 TomlBlock::wholeNumber(const char* key) const {
    if (!required(key).is_integer())
        refuse(key, Tr::tr("Use a whole number."));
    return required(key).as_integer()->get();
}

Edit TomlBlock::edit(const char* key, const Lesson& lesson) const {
    if (!required(key).is_table())
        refuse(key, Tr::tr("Use a table of inputs, such as { x = [1, 2] }."));
    return editOf(*required(key).as_table(), lesson);
}

Edit TomlBlock::editOf(const toml::table& table, const Lesson& lesson, std::string_view except) const {
    Edit changes;
    for (const auto& [key, node] : table) {
        if (!except.empty() && key.str() == except)
            continue;
        try {
            const Field& field = lesson.field(QString::fromUtf8(key.data(), key.length()));
            changes.push_back({field.key, field.read(typedFor(field, node))});
        } catch (const BadInput& bad) {
            throw BadLine(lineOf(&node), bad.message());
        }
    }
    return changes;
}

} // namespace hillock
