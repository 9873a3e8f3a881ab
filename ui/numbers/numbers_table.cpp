#include "ui/numbers/numbers_table.h"

#include "core/bad_input.h"
#include "core/text/format.h"
#include "core/text/read_numbers.h"
#include "core/text/write_numbers.h"
#include "ui/numbers/cell_look.h"
#include "ui/text/markup.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace hillock {
namespace {

constexpr int mostRowsShown = 8;

QString cellText(double number) {
    return brief(number, 3);
}

/// One cell's worth of text is a number, so that "2,5" does not spill into the next cell.
Matrix readBlock(const QString& text, Kind kind) {
    try {
        return mat({{readNumber(text)}});
    } catch (const BadInput&) {
        return kind == Kind::Table ? readMatrix(text) : Matrix(readVector(text));
    }
}

} // namespace

class NumbersTable::Model : public QAbstractTableModel {
public:
    explicit Model(NumbersTable& table) : QAbstractTableModel(&table), m_table(table) {}

    const Value& value() const { return m_value; }
    void setValue(const Value& value) {
        if (value.cells().rows() == rowCount({}) && value.cells().cols() == columnCount({})) {
            m_value = value; // No reset, which would lose the selection and the scrolling.
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            return;
        }
        const QModelIndex was = m_table.currentIndex();
        beginResetModel();
        m_value = value;
        endResetModel();
        m_table.setCurrentIndex(
            index(std::min(was.row(), rowCount({}) - 1), std::min(was.column(), columnCount({}) - 1)));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_value.cells().rows();
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_value.cells().cols();
    }
    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        return QAbstractTableModel::flags(cell) | Qt::ItemIsEditable;
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (!cell.isValid())
            return {};
        const double number = m_value.cells()(cell.row(), cell.column());
        switch (role) {
        case Qt::DisplayRole:
            return cellText(number);
        case Qt::EditRole:
        case Qt::ToolTipRole:
            return exact(number);
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& cell, const QVariant& text, int) override {
        m_table.m_propose([&] {
            return Edit{{m_table.m_field.key, readNumber(text.toString()), cell.row(), cell.column()}};
        });
        return true;
    }

private:
    NumbersTable& m_table;
    Value m_value;
};

NumbersTable::NumbersTable(const Field& field, Role role, Propose propose)
    : m_field(field), m_propose(std::move(propose)), m_model(new Model(*this)) {
    setAccessibleName(plainText(field.label));
    dressAsCells(*this, role);
    setModel(m_model);
    horizontalHeader()->setVisible(field.kind == Kind::Table);
    setSelectionMode(ContiguousSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false); // Or Tab could never leave the table.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void NumbersTable::display(const Value& value) {
    if (value == m_model->value())
        return;
    const auto cells = value.cells();
    m_model->setValue(value);
    // Columns are as wide as the longest entry, among enough of them to be typical.
    int widest = fontMetrics().horizontalAdvance("−00");
    for (const double number : cells.reshaped().head(std::min<Eigen::Index>(cells.size(), limits::entries)))
        widest = std::max(widest, fontMetrics().horizontalAdvance(cellText(number)));
    horizontalHeader()->setMinimumSectionSize(widest + 12);
    setFixedHeight(std::min<int>(cells.rows(), mostRowsShown) * verticalHeader()->defaultSectionSize() +
                   (m_field.kind == Kind::Table
                        ? horizontalHeader()->sizeHint().height() + horizontalScrollBar()->sizeHint().height()
                        : 0));
}

void NumbersTable::grow(int rows, int columns) {
    m_propose([&] {
        return replacedBy(reshaped(m_model->rowCount({}) + rows, m_model->columnCount({}) + columns));
    });
    if (rows > 0)
        scrollToBottom();
    if (columns > 0)
        scrollTo(m_model->index(rowAt(0), m_model->columnCount({}) - 1));
}

bool NumbersTable::event(QEvent* event) {
    // Here Copy and Paste are for cells, and the window's menu must not take them.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Paste))
            event->accept();
    }
    return QTableView::event(event);
}

void NumbersTable::keyPressEvent(QKeyEvent* event) {
    const QRect block = selected();
    Matrix cells;
    if (event->matches(QKeySequence::Paste)) {
        m_propose([&] { return pasted(QGuiApplication::clipboard()->text()); });
    } else if (event->matches(QKeySequence::Copy)) {
        cells = m_model->value().cells().block(block.y(), block.x(), block.height(), block.width());
        QGuiApplication::clipboard()->setText(writeMatrix(cells, Dialect::Spreadsheet));
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        cells = m_model->value().cells();
        cells.block(block.y(), block.x(), block.height(), block.width()).setConstant(m_field.range.clamp(0));
        m_propose([&] { return replacedBy(cells); });
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState) {
        setCurrentIndex(currentIndex().isValid() ? currentIndex() : m_model->index(0, 0));
        edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void NumbersTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache) // Enter
        setCurrentIndex(moveCursor(MoveDown, {}));
}

QRect NumbersTable::selected() const {
    QRect block;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    return block.isEmpty()
               ? QRect(std::max(0, currentIndex().column()), std::max(0, currentIndex().row()), 1, 1)
               : block;
}

Edit NumbersTable::pasted(const QString& text) const {
    const Matrix block = readBlock(text, m_field.kind);
    if (block.size() == 0)
        throw nothingToPaste();
    const QPoint corner = selected().topLeft();
    Matrix cells = reshaped(std::max<Eigen::Index>(m_model->rowCount({}), corner.y() + block.rows()),
                            std::max<Eigen::Index>(m_model->columnCount({}), corner.x() + block.cols()));
    cells.block(corner.y(), corner.x(), block.rows(), block.cols()) = block;
    return replacedBy(cells);
}

Matrix NumbersTable::reshaped(Eigen::Index rows, Eigen::Index columns) const {
    Matrix cells = m_model->value().cells();
    cells.conservativeResizeLike(Matrix::Constant(rows, columns, m_field.range.clamp(0)));
    return cells;
}

Edit NumbersTable::replacedBy(const Matrix& cells) const {
    return {{m_field.key, m_field.kind == Kind::Table ? Value(cells) : Value(cells.col(0))}};
}

} // namespace hillock
