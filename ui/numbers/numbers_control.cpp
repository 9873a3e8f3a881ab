#include "ui/numbers/numbers_control.h"

#include "core/tr.h"
#include "ui/controls/text_field.h"
#include "ui/numbers/numbers_table.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/icons.h"
#include "ui/window/drops.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace hillock {
namespace {

/// With more entries than this, the line only says how many there are.
constexpr int mostTypedEntries = 24;
constexpr int longestTypedText = 1000;

QToolButton* newIconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    button->setFixedSize(24, 24);
    return button;
}

/// "4 rows", with a button for one fewer and a button for one more.
class Counter : public QWidget {
public:
    Counter(const QString& fewer, const QString& more, const std::function<void(int)>& change)
        : m_fewer(newIconButton("minus", fewer)), m_more(newIconButton("plus", more)) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(2);
        row->addWidget(m_label, 1);
        row->addWidget(m_fewer);
        row->addWidget(m_more);
        connect(m_fewer, &QToolButton::clicked, [change] { change(-1); });
        connect(m_more, &QToolButton::clicked, [change] { change(1); });
    }

    void display(const QString& words, Eigen::Index count, Range allowed) {
        m_label->setMarkup(words.arg(count));
        m_fewer->setEnabled(count > allowed.min);
        m_more->setEnabled(count < allowed.max);
    }

private:
    MarkupLabel* m_label = new MarkupLabel({}, Role::Quiet, {.size = type::small});
    QToolButton* m_fewer;
    QToolButton* m_more;
};

class NumbersControl : public Control {
public:
    NumbersControl(LessonState& state, const Field& field, Role role)
        : Control(state, {field.key}),
          m_field(field),
          m_role(role),
          m_line(new TextField(plainText(field.label), [this](const QString& text) {
              return propose([&] { return Edit{{m_field.key, m_field.read(text)}}; });
          })) {
        QToolButton* unfold = newIconButton("table", Tr::tr("Type cell by cell"));
        unfold->setCheckable(true);
        unfold->setFocusPolicy(
            Qt::StrongFocus); // Or folding the table would hand the focus to the next input.
        connect(unfold, &QToolButton::toggled, this, &NumbersControl::showTable);
        QToolButton* more = newIconButton("dots", Tr::tr("Paste, copy or load"));
        connect(more, &QToolButton::clicked, this,
                [this, more] { showMenu(more->mapToGlobal(more->rect().bottomLeft())); });

        auto* head = new QHBoxLayout;
        head->setSpacing(2);
        head->addWidget(new MarkupLabel(field.label), 1);
        head->addWidget(unfold);
        head->addWidget(more);
        rows().addLayout(head);
        rows().addWidget(m_line);
        rows().addWidget(m_sheet);
        m_sheet->hide();
        m_line->installEventFilter(this);
        m_line->setAcceptDrops(false);
        m_line->setContextMenuPolicy(Qt::NoContextMenu);
        setAcceptDrops(true);
    }

protected:
    void display(const Values& values) override {
        const Value value = values[m_field.key];
        const auto cells = value.cells();
        m_line->display(cells.size() <= mostTypedEntries ? m_field.write(value) : QString());
        m_line->setPlaceholderText(isMatrix() ? Tr::tr("%1 × %2 numbers").arg(cells.rows()).arg(cells.cols())
                                              : Tr::tr("%1 numbers").arg(cells.size()));
        m_line->setAccessibleDescription(m_line->placeholderText());
        if (m_sheet->isHidden())
            return;
        m_table->display(value);
        m_rowCounter->display(isMatrix() ? Tr::tr("Rows: %1") : Tr::tr("Entries: %1"), cells.rows(),
                              m_field.length);
        m_columnCounter->display(Tr::tr("Columns: %1"), cells.cols(), m_field.length);
    }

    /// A paste that no line could show, such as a block of cells or a file, replaces the whole value.
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::KeyPress ||
            !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
            return false;
        const QMimeData* offer = QGuiApplication::clipboard()->mimeData();
        const QString text = QGuiApplication::clipboard()->text().trimmed();
        const bool fits = !text.contains('\n') && !text.contains('\t') && text.size() <= longestTypedText;
        if (offer == nullptr || (fits && !offer->hasUrls()))
            return false;
        take(offer);
        return true;
    }

    void contextMenuEvent(QContextMenuEvent* event) override { showMenu(event->globalPos()); }

    void dragEnterEvent(QDragEnterEvent* event) override { acceptCopy(*event); }
    void dropEvent(QDropEvent* event) override {
        if (acceptCopy(*event))
            take(event->mimeData());
    }

private:
    bool isMatrix() const { return m_field.kind == Kind::Table; }
    Propose proposer() {
        return [this](const std::function<Edit()>& make) { propose(make); };
    }

    /// Agreeing to a move would let the sender delete its numbers. Photos and scenes are left to the window.
    static bool acceptCopy(QDropEvent& drop) {
        drop.setDropAction(Qt::CopyAction);
        drop.setAccepted(drop.mimeData()->hasText() && !isForWindow(*drop.mimeData()));
        return drop.isAccepted();
    }

    void take(const QMimeData* offer) {
        propose([&] { return Edit{{m_field.key, offeredValue(m_field, offer)}}; });
    }

    void showMenu(QPoint at) {
        QMenu* menu = newNumbersMenu(*this, state(), m_field, proposer());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(at);
    }

    void showTable(bool shown) {
        if (m_table == nullptr)
            buildSheet();
        m_sheet->setVisible(shown);
        refresh();
    }

    void buildSheet() {
        m_table = new NumbersTable(m_field, m_role, proposer());
        m_rowCounter = new Counter(Tr::tr("Remove the last row"), Tr::tr("Add a row"),
                                   [this](int change) { m_table->grow(change, 0); });
        m_columnCounter = new Counter(Tr::tr("Remove the last column"), Tr::tr("Add a column"),
                                      [this](int change) { m_table->grow(0, change); });
        auto* layout = new QVBoxLayout(m_sheet);
        layout->setContentsMargins(0, 2, 0, 0);
        layout->setSpacing(2);
        layout->addWidget(m_table);
        layout->addWidget(m_rowCounter);
        layout->addWidget(m_columnCounter);
        m_rowCounter->setVisible(m_field.length.span() > 0);
        m_columnCounter->setVisible(m_field.length.span() > 0 && isMatrix());
        // New widgets come last for Tab unless they are told otherwise.
        setTabOrder(m_line, m_table);
        QWidget* before = m_table;
        for (QWidget* button : m_sheet->findChildren<QToolButton*>())
            setTabOrder(std::exchange(before, button), button);
    }

    const Field& m_field;
    Role m_role;
    TextField* m_line;
    QWidget* m_sheet = new QWidget; ///< Holds the table and its counters, which are made when first shown.
    NumbersTable* m_table = nullptr;
    Counter* m_rowCounter = nullptr;
    Counter* m_columnCounter = nullptr;
};

} // namespace

Control* newNumbersControl(LessonState& state, const Field& field, Role role) {
    return new NumbersControl(state, field, role);
}

} // namespace hillock
