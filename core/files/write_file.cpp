#include "core/files/write_file.h"

#include "core/tr.h"

#include <QSaveFile>

namespace hillock {

WriteFailed::WriteFailed(const QString& path, const QString& cause)
    : std::runtime_error(Tr::tr("Could not write %1: %2").arg(path, cause).toStdString()) {}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // commit() can succeed after a failed flush, so each step is checked.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw WriteFailed(path, file.errorString());
}

} // namespace hillock
