#include "core/text/reader/headings.h"

#include "core/text/reader/cell.h"

#include <QRegularExpression>

namespace hillock::reader {
namespace {

/// A number, or what a program writes in place of one.
bool isDatum(const Cell& cell) {
    static const QRegularExpression standIn(
        R"(^(?:[-+]?(?:nan|inf|infinity|∞)|n/?a|null|none|true|false|indeterminate|#n/?[av]|#.{3,9}[!?])"
        R"(|###+|[-?…]|\.\.\.|\w++ *+= *+[-+.\d]++)$)",
        QRegularExpression::CaseInsensitiveOption);
    return numberIn(cell.text) || standIn.match(cell.text).hasMatch();
}

bool hasWord(const Cell& cell) {
    static const QRegularExpression word(R"(\p{L}{3})");
    return cell.text.contains(word);
}

/// "x1" and "3 by 3 kernel" are labels; "2x", "1+2i" and "1.2.3" are mistyped numbers.
bool isLabel(const Cell& cell) {
    return cell.text.front().isLetter() || hasWord(cell) ||
           std::ranges::none_of(cell.text, [](QChar c) { return c.isNumber(); });
}

} // namespace

bool isHeader(const Row& row) {
    return std::ranges::none_of(row.cells, isDatum) && std::ranges::any_of(row.cells, isLabel);
}

bool isTitle(const Row& words, std::size_t width) {
    if (isHeader(words))
        return true;
    const auto& cells = words.cells;
    const auto bothData = [](const Cell& a, const Cell& b) { return isDatum(a) && isDatum(b); };
    const auto isProse = [](const Cell& cell) { return hasWord(cell) && !isDatum(cell); };
    const bool mostlyWords = 2 * std::ranges::count_if(cells, isDatum) < std::ssize(cells);
    return std::ranges::any_of(cells, isProse) &&
           std::ranges::adjacent_find(cells, bothData) == cells.end() &&
           (mostlyWords || cells.size() != width);
}

} // namespace hillock::reader
