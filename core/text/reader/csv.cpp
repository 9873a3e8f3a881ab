#include "core/text/reader/csv.h"

#include "core/bad_input.h"
#include "core/limits.h"
#include "core/tr.h"

#include <QScopeGuard>
#include <csv.h>

namespace hillock::reader {
namespace {

/// Collects what libcsv reports. Nothing may be thrown through C, so past a limit it only stops collecting.
struct CsvCollector {
    bool mergesSeparators = false;
    Rows rows;
    Row row{1, {}};
    int column = 0;

    bool tooWide() const { return row.cells.size() > limits::entries; }
    bool tooLong() const { return rows.size() > limits::entries + mostTitleRows; }

    static void endCell(void* bytes, std::size_t size, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        if (size > 0 || !self.mergesSeparators)
            ++self.column;
        if (size == 0 || self.tooWide() || self.tooLong())
            return;
        const QString text = QString::fromUtf8(static_cast<const char*>(bytes), size).trimmed();
        if (!text.isEmpty())
            self.row.cells.push_back({text, self.column});
    }

    static void endRow(int, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        if (self.tooWide())
            return;
        if (!self.row.cells.empty())
            self.rows.push_back(self.row);
        self.row = {self.row.number + 1, {}};
        self.column = 0;
    }
};

} // namespace

Rows csvRows(const QString& text, char separator) {
    const QByteArray bytes = text.toUtf8();
    CsvCollector collector{.mergesSeparators = separator == ' '};
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL); // Empty lines are reported too, and so are counted.
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, bytes.size() + 1); // The default grows a long cell in quadratic time.
    csv_parse(&parser, bytes.data(), bytes.size(), CsvCollector::endCell, CsvCollector::endRow, &collector);
    if (csv_error(&parser) != CSV_SUCCESS)
        throw BadInput(Tr::tr("There is too little memory to read the text."));
    csv_fini(&parser, CsvCollector::endCell, CsvCollector::endRow, &collector);
    checkEntryCount(collector.row.cells.size());
    if (collector.tooLong())
        checkRowCount(collector.rows.size());
    return std::move(collector.rows);
}

} // namespace hillock::reader
