#pragma once

#include "core/lesson/lesson.h"
#include "ui/export/figure_picture.h"

namespace hillock {

/// A lesson as it stands, and how it is to be shown.
struct Exhibit {
    const Lesson& lesson;
    const Outcome& outcome;
    Describe describe;
    QSize size = usualExportSize;
    Theme colours;
    Progress progress = ignoreProgress;
};

struct ExportFormat {
    QString suffix; ///< With its dot.
    QString name;
    bool isPicture;
    void (*write)(const QString& path, const Exhibit& exhibit);
};

const std::vector<ExportFormat>& exportFormats();

/// The format that a file's name asks for. Throws BadInput if there is none.
const ExportFormat& exportFormatOf(const QString& path);

} // namespace hillock
