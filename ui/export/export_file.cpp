#include "ui/export/export_file.h"

#include "core/files/write_file.h"
#include "core/lesson/find_by_key.h"
#include "core/tr.h"
#include "ui/export/figure_csv.h"
#include "ui/export/python_program.h"

#include <QFileInfo>

namespace hillock {

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {".png", Tr::tr("Picture"), true,
         [](const QString& path, const Exhibit& e) {
             writePng(path, figureImage(e.describe, e.size, e.colours), e.progress);
         }},
        {".svg", Tr::tr("Vector drawing"), true,
         [](const QString& path, const Exhibit& e) {
             writeFile(path, figureSvg(e.describe, e.size, e.colours));
         }},
        {".pdf", Tr::tr("PDF page"), true,
         [](const QString& path, const Exhibit& e) {
             writeFile(path, figurePdf(e.describe, e.size, e.colours));
         }},
        {".csv", Tr::tr("Plotted data"), false,
         [](const QString& path, const Exhibit& e) {
             Figure figure(QSizeF(e.size) / pageScale(e.size), pageScale(e.size));
             e.describe(figure);
             writeFile(path, figureCsv(figure) + numbersCsv(e.lesson, e.outcome));
         }},
        {".py", Tr::tr("NumPy program"), false,
         [](const QString& path, const Exhibit& e) {
             writeFile(path, pythonProgram(e.lesson, e.outcome.values));
         }},
    };
    return formats;
}

const ExportFormat& exportFormatOf(const QString& path) {
    return findByKey(exportFormats(), &ExportFormat::suffix, '.' + QFileInfo(path).suffix().toLower(),
                     [] { return Tr::tr("A file that ends in %1 cannot be exported. Use one of %2."); });
}

} // namespace hillock
