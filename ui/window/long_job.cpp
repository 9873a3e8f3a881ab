#include "ui/window/long_job.h"

#include "core/tr.h"
#include "ui/window/dialogs.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProgressDialog>

namespace hillock {

bool attemptLongJob(QWidget& parent, const QString& label, const std::function<void(const Progress&)>& job) {
    return attempt(parent, [&] {
        constexpr int steps = 1000;
        QProgressDialog dialog(label, Tr::tr("Cancel"), 0, steps, &parent);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        QDeadlineTimer nextLook(200);
        job([&](double share) {
            if (!nextLook.hasExpired())
                return;
            dialog.setMaximum(share < 0 ? 0 : steps);
            dialog.show();
            dialog.setValue(qRound(steps * std::max(0.0, share)));
            QCoreApplication::processEvents();
            if (dialog.wasCanceled() || dialog.isHidden())
                throw std::runtime_error(
                    Tr::tr("Cancelled. Nothing was written, and any older file is as it was.").toStdString());
            nextLook.setRemainingTime(30);
        });
    });
}

} // namespace hillock
