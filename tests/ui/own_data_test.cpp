#include "tests/ui/support.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// The network lesson on a 2 × 3 matrix, and the editor of one of its inputs.
class Editor : public App {
public:
    explicit Editor(QString inputKey)
        : App("network", {{"W", mat({{1, 2, 3}, {4, 5, 6}})}, {"x", vec({7, 8, 9})}}),
          m_key(std::move(inputKey)) {}

    bool holds(const Value& expected) { return value(m_key) == expected; }

    QToolButton& button(const QString& name) {
        const auto all = control(m_key).findChildren<QToolButton*>();
        return **std::ranges::find(all, name, &QWidget::accessibleName);
    }
    void push(const QString& name) { QTest::mouseClick(&button(name), Qt::LeftButton); }

    void choose(const QString& entry) {
        if (QApplication::activePopupWidget() == nullptr)
            push("Paste, copy or load");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu->actions();
        const auto chosen = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().remove('&') == entry; });
        QVERIFY(chosen != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*chosen).center());
    }

    /// Answers the file dialog with that path, or cancels it if there is none.
    void load(const QString& path) {
        push("Paste, copy or load");
        QTimer::singleShot(0, [path] {
            QWidget* dialog = QApplication::activeModalWidget();
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, path.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
        });
        choose("Load from file…");
    }

    void clickCell(int row, int column, Qt::KeyboardModifiers modifiers = {}) {
        if (!button("Type cell by cell").isChecked())
            push("Type cell by cell");
        auto& table = widget<QTableView>(m_key);
        const QModelIndex cell = table.model()->index(row, column);
        table.scrollTo(cell);
        table.setFocus();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers, table.visualRect(cell).center());
    }

    /// A line end stands for Enter.
    void keys(const QByteArray& text) {
        for (const char character : text) {
            QTest::keyClick(window.windowHandle(), character == '\n' ? '\r' : character);
            QApplication::processEvents();
        }
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        key(Qt::Key_V, Qt::ControlModifier);
    }

    /// Drops it on the control's line, and returns what the sender is told to do.
    Qt::DropAction drop(const QString& path) {
        QMimeData offer;
        offer.setUrls({QUrl::fromLocalFile(path)});
        const QPoint at = widget<QLineEdit>(m_key).geometry().center();
        QDragEnterEvent enter(at, Qt::CopyAction | Qt::MoveAction, &offer, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent release(at, Qt::CopyAction | Qt::MoveAction, &offer, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(&control(m_key), &enter);
        QApplication::sendEvent(&control(m_key), &release);
        return release.dropAction();
    }

private:
    QString m_key;
};

} // namespace

class OwnDataTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QByteArray& bytes) {
        QFile file(m_folder.filePath("week 2.csv"));
        if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return file.fileName();
    }

private slots:
    void copiesForEachProgram() {
        Editor w("W");
        const QList<std::pair<QString, QString>> expected{{"Mathematica", "{{1, 2, 3}, {4, 5, 6}}"},
                                                          {"NumPy", "np.array([[1, 2, 3], [4, 5, 6]])"},
                                                          {"MATLAB", "[1 2 3; 4 5 6]"},
                                                          {"a spreadsheet", "1\t2\t3\n4\t5\t6"}};
        for (const auto& [program, text] : expected) {
            w.choose("Copy for " + program);
            QCOMPARE(QApplication::clipboard()->text(), text);
        }
    }

    void aNewShapeTakesItsDependantsAlongInOneStep() {
        Editor w("W");
        QApplication::clipboard()->setText("a\tb\r\n1,5\t2\r\n");
        w.choose("Paste");
        QVERIFY(w.holds(mat({{1.5, 2}})) && w.value("x") == vec({7, 8}));
        QCOMPARE(w.session.history().count(), 1);
    }

    void aRefusedPasteIsExplainedAndChangesNothing() {
        Editor w("W");
        QApplication::clipboard()->setText("1,2\n3");
        w.choose("Paste");
        QVERIFY(w.refusal("W").contains("row 2, column 2"));
        QApplication::clipboard()->clear();
        w.choose("Paste");
        QVERIFY(w.refusal("W").contains("no numbers to paste"));
        QCOMPARE(w.session.history().count(), 0);
    }

    void loadsAChosenFile() {
        Editor x("x");
        x.load({});
        QVERIFY(x.refusal("x").isEmpty());
        x.load(fileWith("1\ntwo\n"));
        QVERIFY(x.refusal("x").contains("week 2.csv: x: “two” in row 2"));
        QCOMPARE(x.session.history().count(), 0);
        x.load(fileWith("rate\n1\n2\n"));
        QVERIFY(x.holds(vec({1, 2})) && x.refusal("x").isEmpty());
    }

    void loadsADroppedFile() {
        Editor w("W");
        QCOMPARE(w.drop(fileWith("1;0\n0;1,5\n")), Qt::CopyAction);
        QVERIFY(w.holds(mat({{1, 0}, {0, 1.5}})));
    }

    void cellsAreTypedAsInASpreadsheet() {
        Editor w("W");
        w.clickCell(0, 0);
        w.keys("1/2\t2,5\n-3\n");
        QVERIFY(w.holds(mat({{0.5, 2.5, 3}, {4, -3, 6}})));
        w.keys("9\x1b"
               "abc\n");
        QVERIFY(w.refusal("W").contains("“abc” is not a number"));
        w.trigger("undo");
        QVERIFY(w.holds(mat({{0.5, 2.5, 3}, {4, 5, 6}})));
        QCOMPARE(w.widget<QTableView>("W").currentIndex().data().toString(), "5");
        w.key(Qt::Key_Tab);
        QVERIFY(w.button("Remove the last row").hasFocus());
    }

    void blocksArePastedCopiedAndCleared() {
        Editor w("W");
        w.clickCell(0, 0);
        w.paste("2,5\n");
        w.clickCell(1, 2);
        w.paste("7\t8\n9\t10\n");
        QVERIFY(w.holds(mat({{2.5, 2, 3, 0}, {4, 5, 7, 8}, {0, 0, 9, 10}})));
        w.clickCell(0, 1);
        w.clickCell(1, 2, Qt::ShiftModifier);
        w.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "2\t3\n5\t7");
        w.key(Qt::Key_Delete);
        QVERIFY(w.holds(mat({{2.5, 0, 0, 0}, {4, 0, 0, 8}, {0, 0, 9, 10}})));
    }

    void rowsAndColumnsComeAndGo() {
        Editor w("W");
        w.clickCell(1, 2);
        w.push("Add a column");
        w.push("Remove the last row");
        QVERIFY(w.holds(mat({{1, 2, 3, 0}})) && w.value("x").vector().size() == 4);
        QVERIFY(!w.button("Remove the last row").isEnabled());
    }

    void theLargestMatrixIsPastedAndEdited() {
        Editor w("W");
        w.widget<QLineEdit>("W").setFocus();
        w.paste((QString("0.5\t").repeated(255) + "1\n").repeated(256));
        QCOMPARE(w.widget<QLineEdit>("W").placeholderText(), "256 × 256 numbers");
        w.clickCell(255, 255);
        w.keys("3\n");
        QCOMPARE(w.value("W").matrix().sum(), 256 * 128.5 + 2);
        w.paste("1\t2");
        QVERIFY(w.refusal("W").contains("257"));
        QVERIFY(!w.button("Add a row").isEnabled());
    }

    void aMatrixPastedOnTheWindowFindsItsInput() {
        App app("network");
        QApplication::clipboard()->setText("1\t2\n3\t4\n");
        app.trigger("paste");
        QVERIFY(app.value("W") == Value(Matrix{{1, 2}, {3, 4}}));

        QApplication::clipboard()->setText("1\t2\n3\n");
        app.trigger("paste");
        QVERIFY(app.window.findChild<QLabel*>("mention")->text().contains("row 2", Qt::CaseInsensitive));
        QCOMPARE(app.value("W").matrix().size(), 4);
    }

    void aVectorPastedOnTheWindowAsksWhereToGo() {
        App app("projection");
        QApplication::clipboard()->setText("{-2, 1.5}");
        app.trigger("paste");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(app.value(app.state().lesson().fields.front().key) == Value(Vector{{-2, 1.5}}));
    }
};

QTEST_MAIN(OwnDataTest)
#include "own_data_test.moc"
