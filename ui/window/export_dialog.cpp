#include "ui/window/export_dialog.h"

#include "core/files/write_file.h"
#include "ui/lessons/views.h"
#include "ui/paint/export_image.h"

#include <QFileDialog>
#include <QMessageBox>

namespace hillock {

void askToExport(QWidget& parent, LessonState& state) {
    QFileDialog dialog(&parent, Tr::tr("Export Figure"), state.lesson().id + ".png",
                       Tr::tr("PNG picture (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    state.runner().waitUntilDone();
    const auto draw = [&](Figure& figure) { viewOf(state.lesson()).draw(figure, *state.outcome()); };
    try {
        writePng(dialog.selectedFiles().first(), figureImage(draw, usualExportSize, theme()));
    } catch (const WriteFailed& failure) {
        QMessageBox box(QMessageBox::Warning, Tr::tr("Export Figure"), failure.what(), QMessageBox::Ok,
                        &parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace hillock
