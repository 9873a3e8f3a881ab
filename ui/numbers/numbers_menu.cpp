#include "ui/numbers/numbers_menu.h"

#include "core/lesson/load_value.h"
#include "core/text/write_numbers.h"
#include "core/tr.h"
#include "ui/text/markup.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace hillock {

BadInput nothingToPaste() {
    return BadInput(Tr::tr("There are no numbers to paste. Copy some first."));
}

Value offeredValue(const Field& field, const QMimeData* offer) {
    if (offer == nullptr || offer->text().trimmed().isEmpty())
        throw nothingToPaste();
    const QString path = offer->urls().value(0).toLocalFile();
    return path.isEmpty() ? field.read(offer->text()) : loadValue(field, path);
}

QMenu* newNumbersMenu(QWidget& parent, const LessonState& state, const Field& field, const Propose& propose) {
    auto* menu = new QMenu(&parent);
    menu->addAction(plainText(field.label))->setEnabled(false);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Paste"), [&field, propose] {
        propose(
            [&] { return Edit{{field.key, offeredValue(field, QGuiApplication::clipboard()->mimeData())}}; });
    });
    menu->addAction(Tr::tr("&Load from file…"), [&parent, &field, propose] {
        const QString path = QFileDialog::getOpenFileName(
            &parent, Tr::tr("Load %1").arg(plainText(field.label)), {},
            Tr::tr("Numbers (*.csv *.tsv *.txt *.dat *.json *.m *.wl);;All files (*)"));
        if (!path.isEmpty())
            propose([&] { return Edit{{field.key, loadValue(field, path)}}; });
    });
    menu->addSeparator();
    const auto addCopy = [&](const QString& label, Dialect dialect) {
        menu->addAction(label, [&state, &field, dialect] {
            const Value value = state.values()[field.key];
            QGuiApplication::clipboard()->setText(field.kind == Kind::Table
                                                      ? writeMatrix(value.matrix(), dialect)
                                                      : writeVector(value.vector(), dialect));
        });
    };
    addCopy(Tr::tr("Copy for &Mathematica"), Dialect::Mathematica);
    addCopy(Tr::tr("Copy for &NumPy"), Dialect::NumPy);
    addCopy(Tr::tr("Copy for M&ATLAB"), Dialect::Matlab);
    addCopy(Tr::tr("Copy for a &spreadsheet"), Dialect::Spreadsheet);
    return menu;
}

} // namespace hillock
