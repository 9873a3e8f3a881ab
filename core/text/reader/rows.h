#pragma once

#include "core/math/vectors.h"

#include <QString>

#include <vector>

// Every notation is first cut into rows of texts, which are then checked and converted in one place.
namespace hillock::reader {

/// What the input being read holds. It settles whether "2,5" is one number or two.
enum class Shape { Number, List, Table };

struct Cell {
    QString text;
    int column; ///< From 1, as the user sees it.
};

/// Empty cells are left out, so that a gap shows as a jump in the columns.
struct Row {
    int number; ///< From 1, as the user sees it.
    std::vector<Cell> cells;

    /// Fills the next column. Throws BadInput past the limit.
    void append(const QString& text);
};

using Rows = std::vector<Row>;

/// Adds an empty row with the next number. Throws BadInput past the limit.
Row& addRow(Rows& rows);

/// Each throws BadInput past the limit. Call them while cutting, so that a huge text is refused early.
void checkRowCount(std::size_t count);
void checkEntryCount(std::size_t count);

/// Throws BadInput that says where the cell is, and why it is no number.
[[noreturn]] void refuseCell(const Cell& cell, int row);

/// The numbers, without empty columns at either edge. Throws BadInput at a word, a gap or an ambiguous
/// number.
Matrix numbersOf(const Rows& rows);

} // namespace hillock::reader
