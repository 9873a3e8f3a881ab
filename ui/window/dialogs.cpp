#include "ui/window/dialogs.h"

#include "core/tr.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace hillock {

QString askWhereToSave(QWidget& parent, const QString& suggestion, const QString& kind,
                       const QString& suffix) {
    QFileDialog dialog(&parent, Tr::tr("Save As"), {}, QString("%1 (*%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion.endsWith(suffix) ? suggestion : suggestion + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

bool agreesToLose(QWidget& parent, const QString& title, const QString& text, const QString& lose,
                  const QString& keep) {
    QMessageBox box(QMessageBox::Warning, title, text, QMessageBox::NoButton, &parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* losing = box.addButton(lose, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(keep, QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == losing;
}

bool attempt(QWidget& parent, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::runtime_error& failure) {
        QMessageBox box(QMessageBox::Warning, {}, failure.what(), QMessageBox::Ok, &parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

} // namespace hillock
