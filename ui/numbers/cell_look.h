#pragma once

#include "ui/theme/theme.h"

class QTableView;

namespace hillock {

/// Makes a table look like the panel's other fields: rounded cells, and quiet row and column numbers.
void dressAsCells(QTableView& table, Role role);

} // namespace hillock
