#include "ui/window/dialogs.h"

#include "core/tr.h"

#include <QFileDialog>
#include <QMessageBox>

namespace hillock {

QString askWhereToSave(QWidget& parent, const QString& suggestion, const QString& kind,
                       const QString& suffix) {
    QFileDialog dialog(&parent, Tr::tr("Save As"), {}, QString("%1 (*%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion.endsWith(suffix) ? suggestion : suggestion + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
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
