#include "core/text/reader/lists.h"

#include "core/bad_input.h"
#include "core/text/format.h"
#include "core/text/reader/cell.h"
#include "core/tr.h"

namespace hillock::reader {
namespace {

constexpr QStringView openers = u"[{(";
constexpr QStringView closers = u"]})";

class ListScanner {
public:
    ListScanner(QStringView text, bool linesAreRows) : m_rest(text), m_linesAreRows(linesAreRows) {}

    Lists scan() {
        const auto isFiller = [](QChar c) { return c.isSpace() || c == ',' || c == ';'; };
        while (!m_rest.isEmpty()) {
            step(m_rest.front());
            if (!m_awaited.isEmpty())
                continue;
            const QStringView next(std::ranges::find_if_not(m_rest, isFiller), m_rest.end());
            if (m_nested || m_rows.empty() || next.isEmpty() || !openers.contains(next.front()))
                return {m_rows, m_rest};
            m_rest = next;
        }
        throw BadInput(Tr::tr("A closing %1 is missing.").arg(quoted(m_awaited.back())));
    }

private:
    void step(QChar c) {
        qsizetype length = 1;
        if (c.isSpace()) {
            if (c == '\n' && m_linesAreRows && !m_nested && !m_afterComma)
                m_inRow = false;
        } else if (c == ',') {
            comma();
        } else if (c == ';') {
            semicolon();
        } else if (openers.contains(c)) {
            open(closers[openers.indexOf(c)]);
        } else if (closers.contains(c)) {
            close(c);
        } else if (m_rest.startsWith(u"% ") || m_rest.startsWith(u"# ")) {
            length = std::ranges::find(m_rest, '\n') - m_rest.begin();
        } else {
            length = entry();
        }
        m_rest = m_rest.sliced(length);
    }

    Row& row() {
        if (!m_inRow)
            addRow(m_rows);
        m_inRow = true;
        return m_rows.back();
    }

    bool betweenRows() const { return m_nested && m_awaited.size() == 1; }

    void comma() {
        if (m_afterComma || m_rows.empty() || (m_inRow && m_rows.back().cells.empty()))
            row().append({});
        else if (!m_nested && !m_inRow) // A comma that starts a line continues the line above.
            m_inRow = true;
        m_afterComma = true;
    }

    void semicolon() {
        if (m_awaited.size() > 1)
            throw BadInput(Tr::tr("Row %1 has a semicolon inside its brackets.").arg(row().number));
        m_inRow = m_afterComma = false;
    }

    void open(QChar closer) {
        if (m_awaited.size() == 2)
            throw BadInput(Tr::tr("The brackets are nested more than two deep."));
        m_inRow = m_afterComma = false;
        m_awaited += closer;
        if (m_awaited.size() == 1)
            return;
        if (!m_nested && !m_rows.empty())
            refuseOutsideRows(m_rows.back().cells.back(), m_rows.back().number);
        m_nested = true;
        row();
    }

    void close(QChar closer) {
        if (closer != m_awaited.back())
            throw BadInput(
                Tr::tr("There is a %1 where a %2 is needed.").arg(quoted(closer), quoted(m_awaited.back())));
        m_awaited.chop(1);
        m_inRow = m_afterComma = false;
    }

    /// Takes the entry that starts here, and returns its length.
    qsizetype entry() {
        const qsizetype quoteEnd = m_rest.front() == '"' ? m_rest.indexOf('"', 1) : -1;
        const auto ends = [](QChar c) {
            return !c.isDigit() && (c.isSpace() || QStringView(u",;[]{}()").contains(c));
        };
        const qsizetype length =
            quoteEnd > 0 ? quoteEnd + 1 : std::ranges::find_if(m_rest, ends) - m_rest.begin();
        const QString text =
            (quoteEnd > 0 ? m_rest.sliced(1, quoteEnd - 1) : m_rest.first(length)).toString();
        if (betweenRows())
            refuseOutsideRows({text, 1}, addRow(m_rows).number);
        row().append(text);
        m_afterComma = false;
        return length;
    }

    [[noreturn]] static void refuseOutsideRows(const Cell& cell, int number) {
        if (!numberIn(cell.text))
            refuseCell(cell, number);
        throw BadInput(Tr::tr("Row %1 has no brackets of its own, though another row has.").arg(number));
    }

    QStringView m_rest;
    bool m_linesAreRows;
    Rows m_rows;
    QString m_awaited;     ///< The closing brackets still to come, innermost last.
    bool m_nested = false; ///< Each row has its own brackets.
    bool m_inRow = false;
    bool m_afterComma = false;
};

} // namespace

Lists scanLists(QStringView text, bool linesAreRows) {
    return ListScanner(text, linesAreRows).scan();
}

} // namespace hillock::reader
