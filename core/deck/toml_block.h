#pragma once

#include "core/bad_input.h"
#include "core/deck/bad_line.h"
#include "core/deck/sections.h"
#include "core/lesson/lesson.h"

#include <toml++/toml.h>

namespace hillock {

/// One block of TOML, read by key. Every fault is thrown as a BadLine with its line in the file.
class TomlBlock {
public:
    explicit TomlBlock(const Fenced& block);

    int line() const { return m_line; }
    bool has(const char* key) const { return m_table.contains(key); }
    void allowOnly(const QStringList& keys) const;
    [[noreturn]] void refuse(const char* key, const QString& cause) const;

    // These refuse a key that is missing.
    QString text(const char* key) const;
    QStringList texts(const char* key) const;
    qint64 wholeNumber(const char* key) const;
    /// The inputs in the table at `key`.
    Edit edit(const char* key, const Lesson& lesson) const;
    /// The inputs in the block itself.
    Edit edit(const Lesson& lesson) const { return editOf(m_table, lesson, "lesson"); }

    /// Runs `action`. A BadInput from it gets the line of the key that it starts with, or else of `key`.
    template <class Action>
    auto blaming(const char* key, Action action) const {
        try {
            return action();
        } catch (const BadInput& bad) {
            const std::string named = bad.message().section(':', 0, 0).toStdString();
            throw BadLine(lineOf(m_table.get(m_table.contains(named) ? named : key)), bad.message());
        }
    }

private:
    int lineOf(const toml::node* node) const;
    const toml::node& required(const char* key) const;
    Edit editOf(const toml::table& table, const Lesson& lesson, std::string_view except = {}) const;

    int m_line;
    toml::table m_table;
};

} // namespace hillock
