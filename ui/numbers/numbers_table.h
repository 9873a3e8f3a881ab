#pragma once

#include "ui/numbers/numbers_menu.h"
#include "ui/theme/theme.h"

#include <QTableView>

namespace hillock {

/// A vector or matrix to be typed cell by cell, as in a spreadsheet. A vector is one column.
class NumbersTable : public QTableView {
public:
    NumbersTable(const Field& field, Role role, Propose propose);

    void display(const Value& value);
    /// Adds or removes rows and columns at the end.
    void grow(int rows, int columns);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Model;

    /// The selected block: x counts columns and y rows.
    QRect selected() const;
    Edit pasted(const QString& text) const;
    /// The cells cut or padded to that shape.
    Matrix reshaped(Eigen::Index rows, Eigen::Index columns) const;
    Edit replacedBy(const Matrix& cells) const;

    const Field& m_field;
    Propose m_propose;
    Model* m_model;
};

} // namespace hillock
