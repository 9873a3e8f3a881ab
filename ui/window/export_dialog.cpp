#include "ui/window/export_dialog.h"

#include "core/tr.h"
#include "ui/export/export_file.h"
#include "ui/lessons/state_figure.h"
#include "ui/window/dialogs.h"
#include "ui/window/long_job.h"
#include "ui/window/mention.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPushButton>
#include <QSpinBox>

namespace hillock {
namespace {

struct ExportChoice {
    const ExportFormat& format;
    QSize size;
};

std::optional<ExportChoice> askForFormat(QWidget& parent) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(Tr::tr("Export"));
    auto* form = new QFormLayout(&dialog);
    auto* formats = new QComboBox;
    for (const ExportFormat& format : exportFormats())
        formats->addItem(QString("%1 (%2)").arg(format.name, format.suffix));
    form->addRow(Tr::tr("&Format"), formats);
    const auto addSide = [&](const QString& label, int least, int usual) {
        auto* side = new QSpinBox;
        side->setRange(least, largestPicture.width());
        side->setValue(usual);
        side->setSuffix(Tr::tr(" pixels"));
        form->addRow(label, side);
        QObject::connect(formats, &QComboBox::currentIndexChanged, side,
                         [side](int i) { side->setEnabled(exportFormats().at(i).isPicture); });
        return side;
    };
    const QSpinBox* width = addSide(Tr::tr("&Width"), smallestPicture.width(), usualExportSize.width());
    const QSpinBox* height = addSide(Tr::tr("&Height"), smallestPicture.height(), usualExportSize.height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Export…"));
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ExportChoice{exportFormats().at(formats->currentIndex()), {width->value(), height->value()}};
}

} // namespace

void askToExport(QWidget& parent, LessonState& state) {
    const std::optional<ExportChoice> choice = askForFormat(parent);
    const QString path =
        choice ? askWhereToSave(parent, state.lesson().id, choice->format.name, choice->format.suffix)
               : QString();
    if (path.isEmpty())
        return;
    state.settle();
    const auto outcome = state.outcome();
    if (!outcome) // The figure already says why.
        return;
    attemptLongJob(parent, Tr::tr("Exporting…"), [&](const Progress& progress) {
        choice->format.write(path,
                             {state.lesson(), *outcome, [&](Figure& figure) { describeState(figure, state); },
                              choice->size, theme(), progress});
        mentionSaved(parent, path);
    });
}

void copyFigure(LessonState& state) {
    state.settle();
    QGuiApplication::clipboard()->setImage(
        figureImage([&](Figure& figure) { describeState(figure, state); }, usualExportSize, theme()));
}

} // namespace hillock
