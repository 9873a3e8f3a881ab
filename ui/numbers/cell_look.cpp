#include "ui/numbers/cell_look.h"

#include "ui/theme/widget_style.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace hillock {
namespace {

constexpr int cellHeight = 26;

class Ruler : public QHeaderView {
public:
    explicit Ruler(Qt::Orientation orientation) : QHeaderView(orientation) {
        setFont(textFont(type::least));
        setSectionsClickable(true);
        setSectionResizeMode(orientation == Qt::Horizontal ? Stretch : Fixed);
        setMinimumSectionSize(cellHeight);
        setDefaultSectionSize(cellHeight);
        viewport()->setBackgroundRole(QPalette::Window);
    }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(QString::number(count())) + 7, 18};
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->setPen(theme()[Role::Quiet]);
        painter->drawText(rect.adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter,
                          QString::number(section + 1));
    }
};

class CellPainter : public QStyledItemDelegate {
public:
    CellPainter(QObject& parent, Role role) : QStyledItemDelegate(&parent), m_role(role) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        const Theme t = theme();
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, t[Role::Panel]);
        paintBox(*painter, option.rect.adjusted(1, 1, -1, -1), t.faint(m_role, selected ? 0.12 : 0),
                 t[focused ? Role::Text : Role::Rule], focused ? 2 : 1, 4);
        // Clipped without an ellipsis, a number would pass for another.
        const QRect room = option.rect.adjusted(3, 0, -6, 0);
        const QString text = cell.data().toString();
        painter->setFont(option.font);
        painter->setPen(t[text == "0" ? Role::Quiet : m_role]);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        auto* editor = new QLineEdit(parent);
        editor->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        editor->setTextMargins(2, 0, 2, 0);
        return editor;
    }

    /// Wider than a narrow cell, so that what is typed can be read.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        QRect place = option.rect;
        place.setWidth(std::max(place.width(), 64));
        place.moveRight(std::min(place.right(), editor->parentWidget()->rect().right()));
        editor->setGeometry(place);
    }

private:
    Role m_role;
};

} // namespace

void dressAsCells(QTableView& table, Role role) {
    table.setHorizontalHeader(new Ruler(Qt::Horizontal));
    table.setVerticalHeader(new Ruler(Qt::Vertical));
    table.setItemDelegate(new CellPainter(table, role));
    table.setFont(textFont(type::small));
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.viewport()->setBackgroundRole(QPalette::Window);
    if (auto* corner = table.findChild<QAbstractButton*>())
        corner->setFixedSize(0, 0); // The table shows it again if it is merely hidden.
}

} // namespace hillock
